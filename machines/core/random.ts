import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { required } from './result.ts';

// Saves hold a seed and no cards, so every number this file produces is part of the save format.

/** A generator's 128 bits of state, as plain data that can live in a chart's context. */
export type Random = readonly number[];

/** The first hexadecimal digits of π. Any four different words would do. */
const START_WORDS = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344] as const;
const ODD_MULTIPLIER = 0x9e3779b1;
const HALF_WORD_BITS = 16;
const CLOSING_ROUNDS = 4;

function scramble(word: number): number {
  const product = Math.imul(word ^ (word >>> HALF_WORD_BITS), ODD_MULTIPLIER);
  return product ^ (product >>> HALF_WORD_BITS);
}

/** Spreads any text over the whole state, so that similar seeds give unrelated deals. */
export function seedRandom(seed: string): Random {
  let [a, b, c, d]: [number, number, number, number] = [...START_WORDS];
  const absorb = (value: number): void => {
    a = scramble(a + d + value);
    b = scramble(b + a);
    c = scramble(c + b);
    d = scramble(d + c);
  };
  for (let index = 0; index < seed.length; index++) absorb(seed.charCodeAt(index));
  for (let round = 0; round < CLOSING_ROUNDS; round++) absorb(seed.length);
  return [a, b, c, d];
}

/** Gives 32 random bits at a time. Its own type, so that the library's types need no package. */
export interface RandomGenerator {
  next(): number;
}

/** For a search, which draws too many numbers to carry the state along. */
export function generatorFor(seed: string): RandomGenerator {
  return xoroshiro128plusFromState(seedRandom(seed));
}

let outcomes: unknown[][] | undefined;

/** Runs a step of a game, and returns the outcome of each shuffle in it. */
export function shufflesIn(step: () => unknown): unknown[][] {
  outcomes = [];
  try {
    step();
    return outcomes;
  } finally {
    outcomes = undefined;
  }
}

/** A Fisher–Yates shuffle. Returns the new order and the state to go on with. */
export function shuffle<Item>(items: readonly Item[], random: Random): [Item[], Random] {
  const generator = xoroshiro128plusFromState(random);
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const place = uniformInt(generator, 0, last);
    const picked = required(order[place], 'an item');
    order[place] = required(order[last], 'an item');
    order[last] = picked;
  }
  outcomes?.push([...order]);
  return [order, generator.getState()];
}

/** One of the items, at random. */
export function pick<Item>(items: readonly Item[], seed: string): Item {
  const [[first]] = shuffle(items, seedRandom(seed));
  return required(first, 'an item to pick');
}
