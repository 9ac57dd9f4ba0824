import { generatorFor } from '../core/random.ts';

const STATES = 2 ** 32;

/** The seeded choices of a search. */
export interface Dice {
  /** From 0 up to, but without, the limit. */
  below(this: void, limit: number): number;
  chance(this: void, share: number): boolean;
  pick<Item>(this: void, items: readonly Item[]): Item;
  weighted<Item>(this: void, items: readonly Item[], weightOf: (item: Item) => number): Item;
}

export function diceFor(seed: string): Dice {
  const generator = generatorFor(seed);
  const fraction = (): number => (generator.next() >>> 0) / STATES;
  const below = (limit: number): number => Math.floor(fraction() * limit);
  const pick: Dice['pick'] = (items) => {
    const place = below(items.length);
    return items.reduce((picked, item, index) => (index === place ? item : picked));
  };
  const weighted: Dice['weighted'] = (items, weightOf) => {
    const weights = items.map(weightOf);
    let left = fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    const index = weights.findIndex((weight) => (left -= weight) < 0);
    return items[index] ?? pick(items);
  };
  return { below, chance: (share) => fraction() < share, pick, weighted };
}
