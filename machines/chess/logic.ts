import { assertEvent, assign, emit, setup } from 'xstate';
import { logged, type GameTag, type Logged, type Start } from '../core/game.ts';
import { present } from '../core/result.ts';
import * as log from './log.ts';
import { isInCheck } from './movegen.ts';
import type { Move } from './notation.ts';
import { opponentOf, type Side } from './pieces.ts';
import * as rules from './rules.ts';
import { QUIET_PLIES, REPETITIONS } from './rules.ts';
import type { Setup } from './setup.ts';

export type Gesture =
  | ({ readonly type: 'beginPromotion' } & rules.PendingPromotion)
  | { readonly type: 'cancelPromotion' };

const types: {
  context?: rules.Position;
  events?: Start<Setup> | Move | Gesture;
  emitted?: Logged<log.Entry>;
  tags?: GameTag;
} = {};

function offerer(position: rules.Position): Side {
  return present(position.offeredBy, 'an offer');
}

/** The guards and actions that the chart names. */
export const logic = setup({
  types,
  guards: {
    moveIsLegal: ({ context, event }) => {
      assertEvent(event, 'move');
      return rules.isLegal(context, event.san);
    },
    opponentOfOffererMoves: ({ context, event }) => {
      assertEvent(event, 'move');
      return rules.isLegal(context, event.san) && rules.sideToMove(context) !== context.offeredBy;
    },
    pawnReachesLastRank: ({ context, event }) => {
      assertEvent(event, 'beginPromotion');
      return rules.promotionsBetween(context, event).length > 0;
    },
    aMoveWasMade: ({ context }) => context.ply.last !== null,
    whiteIsToMove: ({ context }) => rules.sideToMove(context) === 'white',
    kingIsInCheck: ({ context }) => isInCheck(context.ply.fen),
    inCheckWithNoMove: ({ context }) => rules.hasNoMove(context) && isInCheck(context.ply.fen),
    noMoveIsLeft: ({ context }) => rules.hasNoMove(context),
    importedGameGoesOn: ({ context }) => rules.isInsideRecord(context),
    importedGameEndsHere: ({ context }) => rules.doesRecordDecide(context),
    neitherSideCouldMate: ({ context }) => rules.isDeadPosition(context),
    thirdOccurrence: ({ context }) => rules.occurrences(context) >= REPETITIONS.claim,
    fifthOccurrence: ({ context }) => rules.occurrences(context) >= REPETITIONS.automatic,
    fiftyQuietMoves: ({ context }) => rules.quietPlies(context) >= QUIET_PLIES.claim,
    seventyFiveQuietMoves: ({ context }) => rules.quietPlies(context) >= QUIET_PLIES.automatic,
    timedAndOpponentCouldMate: ({ context }) =>
      context.hasClock && rules.hasMatingMaterial(context, opponentOf(rules.sideToMove(context))),
    gameIsTimed: ({ context }) => context.hasClock,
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
    undoMove: assign(({ context }) => rules.takeBack(context)),
    holdPawn: assign(({ event }) => {
      assertEvent(event, 'beginPromotion');
      return { promotion: { from: event.from, to: event.to } };
    }),
    releasePawn: assign({ promotion: null }),
    noteOffer: assign(({ context, event }) => {
      assertEvent(event, 'offer');
      return { offeredBy: event.side ?? rules.sideToMove(context) };
    }),
    clearOffer: assign({ offeredBy: null }),
    scoreDraw: assign({ result: '1/2-1/2' }),
    scoreLossForMover: assign({
      result: ({ context }) => rules.lossFor(rules.sideToMove(context)),
    }),
    scoreLossForResigner: assign(({ context, event }) => {
      assertEvent(event, 'resign');
      return { result: rules.lossFor(event.side ?? rules.sideToMove(context)) };
    }),
    scoreAsRecorded: assign({
      result: ({ context }) => present(context.record, 'a record').result,
    }),

    logStart: emit(({ context }) => logged<log.Entry>({ type: 'started', fen: context.ply.fen })),
    logMove: emit(({ context }) => logged(log.moved(context))),
    logTakeback: emit(({ context }) => logged(log.tookBack(context))),
    logOffer: emit(({ context }) => logged<log.Entry>({ type: 'offered', side: offerer(context) })),
    logDecline: emit(({ context }) =>
      logged<log.Entry>({ type: 'declined', side: opponentOf(offerer(context)) }),
    ),
    logEnding: emit(({ context }, { ending }: { ending: log.Ending }) =>
      logged<log.Entry>({ type: 'ended', ending, result: context.result }),
    ),
  },
});
