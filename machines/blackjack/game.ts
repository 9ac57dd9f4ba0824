import { defineGame, type Game, type Seat } from 'spieltisch/core';
import { maySitIn } from './attendance.ts';
import { CHIP_VALUES } from './chips.ts';
import { invariants } from './invariants.ts';
import { machine, type Snapshot } from './machine.ts';
import { measure } from './measure.ts';
import { tagline, title } from './messages/title.ts';
import { words } from './messages/words.ts';
import { PLAIN_MOVES, formatMove, parseMove, type Move } from './notation.ts';
import { deciding, hidden, observe } from './observation.ts';
import { explainRefusal } from './refusal.ts';
import { sample } from './sample.ts';
import { standingOf } from './settlement.ts';
import { checkSetup, MAX_PLAYERS, options, playerOptions, rematch } from './setup.ts';
import type { Blackjack } from './types.ts';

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

export const game: Game<Blackjack> = defineGame({
  id: 'blackjack',
  title,
  tagline,
  players: { min: 1, max: MAX_PLAYERS, options: playerOptions },
  options,
  checkSetup,
  machine,
  awaited: deciding,
  candidates,
  observe,
  showsResult: true,
  moves: {
    bet: { public: true, unlisted: true },
    quit: { unlisted: true },
    decline: { madeFor: 'noAnswer' },
    leave: { madeFor: 'givingUp' },
    sitout: { madeFor: 'slowPlayer' },
  },
  standing: ({ context }) => standingOf(context),
  rematch,
  measure,
  notation: {
    parse: (text, { context }) => parseMove(text, context.isOpenTable),
    format: formatMove,
  },
  refusal: explainRefusal,
  words,
  hidden,
  invariants,
  sample,
});
