import { defineGame, type Game, type Seat } from 'spieltisch/core';
import { invariants } from './invariants.ts';
import { machine, type Snapshot } from './machine.ts';
import { tagline, title } from './messages/title.ts';
import { words } from './messages/words.ts';
import { formatMove, parseMove, type Move } from './notation.ts';
import { hidden, observe } from './observation.ts';
import { explainRefusal } from './refusal.ts';
import { rematch, series } from './rematch.ts';
import { COLUMNS, SEATS, standingOf } from './rules.ts';
import { sample } from './sample.ts';
import { options } from './setup.ts';
import type { Kartentreppe } from './types.ts';

function candidates({ context }: Snapshot, seat: Seat): Move[] {
  if (seat !== context.mover) return [];
  const hand = context.hands[context.mover];
  return [
    ...COLUMNS.map((column): Move => ({ type: 'destroy', column })),
    ...hand.flatMap((card) => COLUMNS.map((column): Move => ({ type: 'combine', card, column }))),
    ...hand.map((card): Move => ({ type: 'discard', card })),
  ];
}

export const game: Game<Kartentreppe> = defineGame({
  id: 'kartentreppe',
  title,
  tagline,
  players: { min: SEATS.length, max: SEATS.length },
  options,
  machine,
  awaited: (snapshot) => (snapshot.hasTag('underWay') ? [snapshot.context.mover] : []),
  candidates,
  observe,
  showsResult: true,
  moves: {
    // The guards know every legal move, so a move need not be looked up among the candidates.
    combine: { public: true, unlisted: true },
    discard: { public: true, unlisted: true },
    destroy: { public: true, unlisted: true },
    resign: { madeFor: 'givingUp' },
  },
  gestures: ['cover', 'reveal'],
  cover: {
    hide: { type: 'cover' },
    reveal: { type: 'reveal' },
    isCovered: (snapshot) => snapshot.hasTag('covered'),
  },
  standing: ({ context }) => standingOf(context),
  rematch,
  series,
  notation: { parse: parseMove, format: formatMove },
  refusal: explainRefusal,
  words,
  hidden,
  invariants,
  sample,
});
