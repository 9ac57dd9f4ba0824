import type { Game, Seat } from '../core/game.ts';
import type { Entry } from './log.ts';
import type { Gesture } from './logic.ts';
import { machine, type Snapshot } from './machine.ts';
import { formatMove, parseMove, type Move } from './notation.ts';
import { observe, winnerOf, type Observation } from './observation.ts';
import { explainRefusal, type Refusal } from './refusal.ts';
import { COLUMNS } from './rules.ts';
import { rematch, setupSchema, type Setup } from './setup.ts';

export interface Kartentreppe {
  snapshot: Snapshot;
  setup: Setup;
  move: Move;
  gesture: Gesture;
  observation: Observation;
  entry: Entry;
  refusal: Refusal;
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
  awaited: (snapshot) => (snapshot.matches('playing') ? [snapshot.context.mover] : []),
  candidates,
  explainRefusal,
  observe,
  standing: (snapshot) => ({ scores: snapshot.context.scores, winner: winnerOf(snapshot) }),
  parseMove,
  formatMove,
};
