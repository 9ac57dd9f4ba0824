import { cardSchema, defineGame, type Card, type Game, type Seat } from 'spieltisch/core';
import * as v from 'valibot';
import { deckFor } from './cards.ts';
import type { Move } from './logic.ts';
import { machine, type Snapshot } from './machine.ts';
import { measureWords, tagline, targetLabel, words } from './messages/words.ts';
import { hidden, observe } from './observation.ts';
import { cardsOf, everySeat, playsOf, standingOf } from './rules.ts';
import { dealerFor } from './sample.ts';
import type { Hearts } from './types.ts';

function passesFrom(hand: readonly Card[]): Move[] {
  const passes: Move[] = [];
  for (const [i, first] of hand.entries())
    for (const [j, second] of hand.slice(i + 1).entries())
      for (const third of hand.slice(i + j + 2))
        passes.push({ type: 'pass', cards: [first, second, third] });
  return passes;
}

function awaited({ context }: Snapshot): Seat[] {
  if (context.mover !== null) return [context.mover];
  return everySeat(context).filter((seat) => context.passes[seat]?.length === 0);
}

function candidates(snapshot: Snapshot, seat: Seat): Move[] {
  const { hands, mover } = snapshot.context;
  const hand = awaited(snapshot).includes(seat) ? (hands[seat] ?? []) : [];
  if (mover !== null) return hand.map((card) => ({ type: 'play', card }));
  return passesFrom(hand);
}

function isWholeDeck(cards: readonly Card[], seats: number): boolean {
  const [deck, distinct] = [deckFor(seats), new Set(cards)];
  return cards.length === deck.length && deck.every((card) => distinct.has(card));
}

export const game: Game<Hearts> = defineGame({
  id: 'hearts',
  title: 'Hearts',
  tagline,
  players: { min: 3, max: 5, usual: 4 },
  options: {
    target: { label: targetLabel, default: 100, min: 1, max: 10_000 },
    deck: { schema: v.array(cardSchema), fixesDeal: true },
  },
  checkSetup: ({ deck, players }) =>
    !deck || isWholeDeck(deck, players.length) ? undefined : 'wholeDeck',
  machine,
  awaited,
  candidates,
  observe,
  moves: { pass: { anyOrder: true }, play: { public: true } },
  standing: ({ context }) => standingOf(context),
  measure: { marks: { inaccuracy: 1.5, mistake: 3, blunder: 6 }, words: measureWords },
  words,
  hidden,
  sample: ({ seen, seat, seed }) => dealerFor(seen, seat)(seed),
  invariants: {
    noCardIsLost: ({ context }) =>
      isWholeDeck(cardsOf(playsOf(context)).concat(...context.hands), context.seats),
  },
});
