import type { Game, Seat } from '../core/game.ts';
import { withSeat } from '../core/seats.ts';
import type { Reason } from './advice/reasons.ts';
import type { Entry } from './log.ts';
import type { Gesture } from './logic.ts';
import { machine, type Snapshot } from './machine.ts';
import { formatMove, parseMove, type Move } from './notation.ts';
import { observe, type Observation } from './observation.ts';
import { explainRefusal, type Refusal } from './refusal.ts';
import { rematch } from './rematch.ts';
import { COLUMNS, standingOf } from './rules.ts';
import { setupSchema, type Setup } from './setup.ts';

export interface Kartentreppe {
  snapshot: Snapshot;
  setup: Setup;
  move: Move;
  gesture: Gesture;
  observation: Observation;
  entry: Entry;
  refusal: Refusal;
  reason: Reason;
}

function candidates({ context }: Snapshot, seat: Seat): Move[] {
  if (seat !== context.mover) return [];
  const hand = context.hands[context.mover];
  return [
    ...COLUMNS.map((column): Move => ({ type: 'destroy', column })),
    ...hand.flatMap((card) => COLUMNS.map((column): Move => ({ type: 'combine', card, column }))),
    ...hand.map((card): Move => ({ type: 'discard', card })),
  ];
}

export const game: Game<Kartentreppe> = {
  id: 'kartentreppe',
  machine,
  setupSchema,
  rematch,
  awaited: (snapshot) => (snapshot.hasTag('underWay') ? [snapshot.context.mover] : []),
  candidates,
  explainRefusal,
  observe,
  standing: ({ context }) => standingOf(context),
  parseMove: (text, { context }) => parseMove(text, context.isOnline),
  formatMove: (move, { context }, speaker = context.mover) =>
    withSeat(formatMove(move), move.seat, speaker),
  giveUp: { type: 'resign' },
  cover: {
    hide: { type: 'cover' },
    reveal: { type: 'reveal' },
    isCovered: (snapshot) => snapshot.hasTag('covered'),
  },
};
