import {
  logged,
  required,
  type ChartTypes,
  type Logged,
  type Seated,
  type Start,
} from 'spieltisch/core';
import { assertEvent, assign, emit, enqueueActions, setup } from 'xstate';
import { hasFiftyQuietMoves, isThirdOccurrence } from './claims.ts';
import { resultOf } from './ending.ts';
import * as log from './log.ts';
import { isInCheck } from './movegen.ts';
import type { Move } from './notation.ts';
import { SIDES, type Side } from './pieces.ts';
import { QUIET_PLIES } from './ply.ts';
import * as rules from './rules.ts';
import { REPETITIONS } from './rules.ts';
import type { Setup } from './setup.ts';

export type Gesture =
  | ({ readonly type: 'beginPromotion' } & rules.PendingPromotion)
  | { readonly type: 'cancelPromotion' };

type Event = Start<Setup> | Seated<Move | Gesture>;

const types: ChartTypes<rules.Position, Event, log.Entry> = {};

function authorOf(event: Event): Side | undefined {
  return 'seat' in event ? SIDES[event.seat] : undefined;
}

function isMover(position: rules.Position, event: Event): boolean {
  return authorOf(event) === rules.sideToMove(position);
}

function isOffered({ offeredBy }: rules.Position, event: Event): boolean {
  const author = authorOf(event);
  return author !== undefined && author !== offeredBy;
}

function isLegalMove(position: rules.Position, event: Event): boolean {
  assertEvent(event, 'move');
  return isMover(position, event) && rules.isLegal(position, event.san);
}

function isClaimDue(
  position: rules.Position,
  event: Event,
  isDrawn: (position: rules.Position, san: string | undefined) => boolean,
): boolean {
  assertEvent(event, 'claim');
  return isMover(position, event) && isDrawn(position, event.san);
}

function logAuthor(type: 'offered' | 'declined', event: Event): Logged<log.Entry> {
  return logged({ type, side: required(authorOf(event), 'a side') });
}

export function endWith(ending: rules.Ending): { type: 'end'; params: { ending: rules.Ending } } {
  return { type: 'end', params: { ending } };
}

/** The guards and actions that the chart names. */
export const logic = setup({
  types,
  guards: {
    isPlayer: ({ event }) => authorOf(event) !== undefined,
    isMover: ({ context, event }) => isMover(context, event),
    isOffered: ({ context, event }) => isOffered(context, event),
    isOfferedAndMoves: ({ context, event }) =>
      isOffered(context, event) && isLegalMove(context, event),
    moversMoveIsLegal: ({ context, event }) => isLegalMove(context, event),
    moversPawnReachesLastRank: ({ context, event }) => {
      assertEvent(event, 'beginPromotion');
      return isMover(context, event) && rules.promotionsBetween(context, event).length > 0;
    },
    moverHasThirdOccurrence: ({ context, event }) => isClaimDue(context, event, isThirdOccurrence),
    moverHasFiftyQuietMoves: ({ context, event }) => isClaimDue(context, event, hasFiftyQuietMoves),
    moverIsOnTheClock: ({ context, event }) => isMover(context, event) && context.hasClock,
    aMoveMayGoBack: ({ context, event }) =>
      authorOf(event) !== undefined && context.ply.last !== null && context.allowsTakebacks,

    kingIsInCheck: ({ context }) => isInCheck(context.ply.fen),
    inCheckWithNoMove: ({ context }) => isInCheck(context.ply.fen) && rules.hasNoMove(context),
    noMoveIsLeft: ({ context }) => rules.hasNoMove(context),
    importedGameGoesOn: ({ context }) => rules.isInsideRecord(context),
    importedGameEndsHere: ({ context }) => rules.doesRecordDecide(context),
    neitherSideCouldMate: ({ context }) => rules.isDeadPosition(context),
    fifthOccurrence: ({ context }) => rules.occurrences(context) >= REPETITIONS.automatic,
    seventyFiveQuietMoves: ({ context }) => rules.quietPlies(context) >= QUIET_PLIES.automatic,
  },
  actions: {
    setUpBoard: assign(({ event }) => {
      assertEvent(event, 'start');
      return rules.setUp(event.setup);
    }),
    makeMove: assign(({ context, event }) => {
      assertEvent(event, 'move');
      return rules.makeMove(context, event.san);
    }),
    makeClaimedMove: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'claim');
      if (event.san === undefined) return;
      const after = rules.makeMove(context, event.san);
      enqueue.assign(after);
      enqueue.emit(logged(log.moved(after)));
    }),
    undoMove: assign(({ context }) => rules.takeBack(context)),
    holdPawn: assign(({ event }) => {
      assertEvent(event, 'beginPromotion');
      return { promotion: { from: event.from, to: event.to } };
    }),
    releasePawn: assign({ promotion: null }),
    noteOffer: assign({ offeredBy: ({ event }) => authorOf(event) ?? null }),
    clearOffer: assign({ offeredBy: null }),
    end: assign(({ context, event }, { ending }: { ending: rules.Ending }) => ({
      ending,
      result: resultOf(context, ending, authorOf(event)),
    })),

    logStart: emit(({ context, event }) => {
      assertEvent(event, 'start');
      const notes = event.setup.imported?.notes;
      return logged(log.started(context, notes));
    }),
    logMove: emit(({ context }) => logged(log.moved(context))),
    logTakeback: emit(({ context }) => logged(log.tookBack(context))),
    logOffer: emit(({ event }) => logAuthor('offered', event)),
    logDecline: emit(({ event }) => logAuthor('declined', event)),
    logEnding: emit(({ context }) => logged(log.ended(context))),
  },
});
