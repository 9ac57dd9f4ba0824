import type { Game, Seat, Standing } from '../core/game.ts';
import { CHIP_VALUES, toChips } from './chips.ts';
import type { Entry } from './log.ts';
import { machine, type Snapshot } from './machine.ts';
import { PLAIN_MOVES, formatMove, parseMove, type Move } from './notation.ts';
import { observe, type Observation } from './observation.ts';
import { explainRefusal, type Refusal } from './refusal.ts';
import { rematch, setupSchema, type Setup } from './setup.ts';

export interface Blackjack {
  snapshot: Snapshot;
  setup: Setup;
  move: Move;
  gesture: never;
  observation: Observation;
  entry: Entry;
  refusal: Refusal;
}

const MOVES: readonly Move[] = [
  ...CHIP_VALUES.map((chips): Move => ({ type: 'bet', chips })),
  ...PLAIN_MOVES.map((type): Move => ({ type })),
];

function candidates({ context }: Snapshot, seat: Seat): Move[] {
  return seat === context.seat ? [...MOVES] : [];
}

/** A player alone has only the dealer to beat, so there is a winner only among several. */
function standing(snapshot: Snapshot): Standing {
  const scores = snapshot.context.places.map(({ chips }) => toChips(chips));
  const most = Math.max(...scores);
  const isAhead = scores.length > 1 && scores.indexOf(most) === scores.lastIndexOf(most);
  return { scores, winner: snapshot.matches('over') && isAhead ? scores.indexOf(most) : null };
}

export const game: Game<Blackjack> = {
  id: 'blackjack',
  machine,
  setupSchema,
  rematch,
  awaited: (snapshot) => (snapshot.matches('round') ? [snapshot.context.seat] : []),
  candidates,
  explainRefusal,
  observe,
  standing,
  parseMove,
  formatMove,
};
