import type { Game, Seat } from '../core/game.ts';
import { ALL_LEVELS } from '../core/schema.ts';
import { standingOf } from './ending.ts';
import type { Entry } from './log.ts';
import type { Gesture } from './logic.ts';
import { machine, type Snapshot } from './machine.ts';
import { legalSans } from './movegen.ts';
import { formatMove, parseMove, type Move } from './notation.ts';
import { observe, type Observation } from './observation.ts';
import { SIDES, opponentOf } from './pieces.ts';
import { explainRefusal, type Refusal } from './refusal.ts';
import { isClaimNear, sideToMove } from './rules.ts';
import { rematch, setupSchema, type Setup } from './setup.ts';

export interface Chess {
  snapshot: Snapshot;
  setup: Setup;
  move: Move;
  gesture: Gesture;
  observation: Observation;
  entry: Entry;
  refusal: Refusal;
  reason: never;
}

/** An offer made on one's own move waits for the opponent too. */
function awaited(snapshot: Snapshot): Seat[] {
  if (!snapshot.matches('playing')) return [];
  const mover = sideToMove(snapshot.context);
  const sides = snapshot.context.offeredBy === mover ? [mover, opponentOf(mover)] : [mover];
  return sides.map((side) => SIDES.indexOf(side));
}

const ANYONES_MOVES = ['accept', 'decline', 'takeback', 'offer', 'resign'] as const;
const MOVERS_MOVES = ['accept', 'decline', 'claim', 'takeback', 'offer', 'resign', 'flag'] as const;

function candidates({ context }: Snapshot, seat: Seat): Move[] {
  const side = SIDES[seat];
  if (side === undefined) return [];
  if (side !== sideToMove(context)) return ANYONES_MOVES.map((type) => ({ type }));
  return [
    ...legalSans(context.ply.fen).map((san): Move => ({ type: 'move', san })),
    ...MOVERS_MOVES.map((type) => ({ type })),
    ...(isClaimNear(context) ? legalSans(context.ply.fen) : []).map((san): Move => ({
      type: 'claim',
      san,
    })),
  ];
}

function turns({ context }: Snapshot): number {
  return context.ply.count;
}

export const game: Game<Chess> = {
  id: 'chess',
  machine,
  setupSchema,
  rematch,
  awaited,
  candidates,
  explainRefusal,
  observe,
  standing: ({ context }) => standingOf(context),
  parseMove: (text, snapshot) => parseMove(text, snapshot.context.ply.fen),
  formatMove: (move, { context }) => formatMove(move, sideToMove(context)),
  levels: ALL_LEVELS,
  allowsHints: ({ hints }) => hints !== false,
  giveUp: { type: 'resign' },
  offer: { type: 'offer' },
  clock: {
    flag: { type: 'flag' },
    controlOf: ({ clock }) => clock,
    turns,
  },
  takeback: { move: { type: 'takeback' }, turns },
  gestures: ['beginPromotion', 'cancelPromotion'],
  formats: async () => (await import('./formats.ts')).formats,
};
