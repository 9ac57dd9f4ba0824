import { required } from 'spieltisch/core';
import { assertEvent, assign, emit, enqueueActions, setup } from 'xstate';
import type { Gesture } from '../logic.ts';
import type { Square } from '../pieces.ts';
import {
  isOpenWay,
  isOpponentsTurn,
  mayLift,
  movesAlong,
  type Situation,
  type Way,
} from './situation.ts';

/** Each of the optional fields counts only in the state that it is for. */
interface Context {
  readonly situation: Situation;
  readonly picked?: Square;
  /** It answers the reply to the position after so many plies. */
  readonly premove?: Way & { readonly plies: number };
  /** The earlier position that is shown. */
  readonly ply?: number;
}

export type BoardEvent =
  | { readonly type: 'tap' | 'lift' | 'drop'; readonly square: Square }
  | { readonly type: 'choose'; readonly san: string }
  | { readonly type: 'cancel' }
  | { readonly type: 'show'; readonly ply: number }
  | { readonly type: 'changed'; readonly situation: Situation };

/** What the board asks of its table. */
export type Request =
  | { readonly type: 'send'; readonly action: string | Gesture }
  | { readonly type: 'dismissNotice' | 'dropHint' };

interface Step {
  readonly context: Context;
  readonly event: BoardEvent;
}

const types: { context?: Context; events?: BoardEvent; emitted?: Request; input?: Situation } = {};

function squareOf({ event }: Step): Square {
  assertEvent(event, ['tap', 'lift', 'drop']);
  return event.square;
}

function wayOf(step: Step): Way {
  return { from: required(step.context.picked, 'a picked piece'), to: squareOf(step) };
}

function newsOf({ event }: Step): Situation {
  assertEvent(event, 'changed');
  return event.situation;
}

function send(action: string | Gesture): Request {
  return { type: 'send', action };
}

/** The guards and actions that the chart names. */
export const logic = setup({
  types,
  guards: {
    isOwnPiece: (step) => mayLift(step.context.situation, squareOf(step)),
    isPickedPiece: (step) => squareOf(step) === step.context.picked,
    isMove: (step) => movesAlong(step.context.situation, wayOf(step)).length > 0,
    isPremove: (step) =>
      isOpponentsTurn(step.context.situation) && isOpenWay(step.context.situation, wayOf(step)),
    isOpponentsTurn: ({ context }) => isOpponentsTurn(context.situation),
    pieceIsGone: ({ context: { situation, picked } }) => !picked || !mayLift(situation, picked),

    pawnWaits: ({ context }) => context.situation.promotion !== null,
    noPawnWaits: ({ context }) => context.situation.promotion === null,

    replyHasCome: ({ context: { situation, premove } }) =>
      situation.plies - 1 === premove?.plies && situation.sans.length > 0,
    gameWentBackOrEnded: (step) =>
      newsOf(step).plies < step.context.situation.plies || !newsOf(step).ownSide,

    isEarlier: ({ context, event }) => {
      assertEvent(event, 'show');
      return context.situation.plies > Math.max(0, event.ply);
    },
    gameWentOnOrHintCame: (step) => {
      const [before, now] = [step.context.situation, newsOf(step)];
      return now.entries !== before.entries || (now.hasHint === true && !before.hasHint);
    },
  },
  actions: {
    note: assign({ situation: newsOf }),
    pick: assign({ picked: squareOf }),
    notePremove: assign({
      premove: (step) => ({ ...wayOf(step), plies: step.context.situation.plies }),
    }),
    notePly: assign(({ event }) => {
      assertEvent(event, 'show');
      return { ply: Math.max(0, event.ply) };
    }),

    sendMove: emit((step) => {
      const way = wayOf(step);
      const [move] = movesAlong(step.context.situation, way);
      if (move?.promotion) return send({ type: 'beginPromotion', ...way });
      return send(move?.san ?? `${way.from}-${way.to}`);
    }),
    sendPremove: enqueueActions(({ context: { situation, premove }, enqueue }) => {
      const moves = movesAlong(situation, required(premove, 'a premove'));
      const move = moves.find(({ promotion }) => (promotion ?? 'queen') === 'queen');
      if (move) enqueue.emit(send(move.san));
    }),
    sendChoice: emit(({ event }) => {
      assertEvent(event, 'choose');
      return send(event.san);
    }),
    releasePawn: emit(send({ type: 'cancelPromotion' })),
    dismissNotice: emit({ type: 'dismissNotice' }),
    dropHint: emit({ type: 'dropHint' }),
  },
});
