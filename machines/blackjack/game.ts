import type { Game, Seat } from '../core/game.ts';
import { withSeat } from '../core/seats.ts';
import { maySitIn } from './attendance.ts';
import { CHIP_VALUES } from './chips.ts';
import type { Entry } from './log.ts';
import { machine, type Snapshot } from './machine.ts';
import { PLAIN_MOVES, formatMove, parseMove, type Move } from './notation.ts';
import { deciding, observe, type Observation } from './observation.ts';
import { explainRefusal, type Refusal } from './refusal.ts';
import { standingOf } from './settlement.ts';
import { rematch, setupSchema, type Setup } from './setup.ts';

export interface Blackjack {
  snapshot: Snapshot;
  setup: Setup;
  move: Move;
  gesture: never;
  observation: Observation;
  entry: Entry;
  refusal: Refusal;
  reason: never;
}

const MOVES: readonly Move[] = [
  ...CHIP_VALUES.map((chips): Move => ({ type: 'bet', chips })),
  ...PLAIN_MOVES.map((type): Move => ({ type })),
];

/** `leave` and `quit` are taken at other times too, but listed only for a bet and after a result. */
function candidates(snapshot: Snapshot, seat: Seat): Move[] {
  if (!deciding(snapshot).includes(seat)) {
    return maySitIn(snapshot.context, seat) ? [{ type: 'sitin' }] : [];
  }
  const isBetting = snapshot.matches({ round: 'betting' });
  return MOVES.filter(({ type }) => type !== (isBetting ? 'quit' : 'leave'));
}

export const game: Game<Blackjack> = {
  id: 'blackjack',
  machine,
  setupSchema,
  rematch,
  awaited: deciding,
  candidates,
  explainRefusal,
  observe,
  standing: ({ context }) => standingOf(context),
  parseMove: (text, { context }) => parseMove(text, context.isOnline),
  formatMove: (move, snapshot, speaker = deciding(snapshot)[0] ?? move.seat) =>
    withSeat(formatMove(move), move.seat, speaker),
  giveUp: { type: 'leave' },
  sitOut: { type: 'sitout' },
};
