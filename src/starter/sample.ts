import { seedRandom, shuffle, type Card, type Seat } from 'spieltisch/core';
import type { Entry } from './machine.ts';
import type { Seen } from './observe.ts';
import { CARDS } from './rules.ts';
import type { Table } from './table.ts';

interface Knowledge {
  readonly seen: Seen;
  readonly log: readonly Entry[];
  readonly seed: string;
}

/** Follows the open cards through this round's log: what lies in the pile, and who took what. */
function openCards(log: readonly Entry[]): { pile: Card[]; holders: Map<Card, Seat | null> } {
  const pile: Card[] = [];
  const holders = new Map<Card, Seat | null>();
  for (const entry of log.slice(log.findLastIndex(({ type }) => type === 'dealt'))) {
    if (entry.type === 'dealt') pile.push(entry.card);
    if (entry.type === 'discarded') pile.unshift(entry.card);
    if (entry.type === 'took') holders.set(entry.card, entry.seat);
    if (entry.type === 'took') pile.shift();
    if (entry.type === 'discarded' && holders.has(entry.card)) holders.set(entry.card, null);
  }
  return { pile, holders };
}

/**
 * A table that agrees with all that a seat knows, with the other cards dealt at random. From this
 * alone, the game has its computer players, its hints and its review.
 */
export function sample({ seen, log, seed }: Knowledge): Table {
  const { round, rounds, scores, mover, knocker, looking } = seen;
  const { pile, holders } = openCards(log);
  const known = [...holders.keys()];
  const shown = new Set([...seen.hands.flat(), ...pile, ...known]);
  const unseen = CARDS.filter((card) => !shown.has(card));
  const [stock, random] = shuffle(unseen, seedRandom(seed));
  const hands = seen.hands.map((hand, seat) => {
    if (hand.every((card) => card !== null)) return hand;
    const taken = known.filter((card) => holders.get(card) === seat);
    return [...taken, ...stock.splice(0, hand.length - taken.length)];
  });
  return { round, rounds, scores, mover, knocker, looking, hands, stock, pile, known, random };
}
