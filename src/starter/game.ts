import { defineGame, type TypesOf } from 'spieltisch/core';
import { machine, type Move } from './machine.ts';
import { hidden, observe } from './observe.ts';
import { CARDS } from './rules.ts';
import { sample } from './sample.ts';
import { handOf } from './table.ts';
import { words } from './words.ts';

const game = defineGame({
  id: 'thirty-one',
  title: 'Thirty-One',
  tagline: 'Collect one suit, and knock before the others do.',
  players: { min: 2, max: 4 },
  options: { rounds: { label: 'Rounds', default: 3, min: 1, max: 9 } },
  machine,
  awaited: (snapshot) =>
    snapshot.matches({ round: 'showdown' }) ? snapshot.context.looking : [snapshot.context.mover],
  // The chart's guards pick the legal moves from these.
  candidates: ({ context }, seat): Move[] => {
    const discards = handOf(context).map((card): Move => ({ type: 'discard', card }));
    const turn: Move[] = [{ type: 'draw' }, { type: 'take' }, { type: 'knock' }, ...discards];
    return [...(seat === context.mover ? turn : []), { type: 'ready' }];
  },
  observe,
  standing: ({ context }) => ({ scores: context.scores }),
  words,
  sample,
  // The generated tests hold the game to these.
  hidden,
  invariants: {
    noCardIsLost: ({ context: { hands, stock, pile } }) =>
      new Set([...hands.flat(), ...stock, ...pile]).size === CARDS.length,
  },
});

export default game;
export type ThirtyOne = TypesOf<typeof game>;

/** Only a browser loads these. Without this line, the game has the default board. */
export const views = (): Promise<unknown> => import('./views.tsx');
