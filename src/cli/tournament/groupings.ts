import { seedRandom, shuffle } from '../../../machines/core/random.ts';

function* choices(count: number, size: number, from = 0): Generator<number[]> {
  if (size === 0) yield [];
  else
    for (let first = from; first <= count - size; first++)
      for (const rest of choices(count, size - 1, first + 1)) yield [first, ...rest];
}

export function countGroupings(players: number, seats: number): number {
  return seats === 0 ? 1 : Math.round((countGroupings(players - 1, seats - 1) * players) / seats);
}

/**
 * Every choice of so many players. Their order is drawn, so that the standings fill evenly, and so is
 * the order around each table, so that nobody always sits behind the same player.
 */
export function groupingsOf(players: number, seats: number, seed: string): number[][] {
  let random = seedRandom(`${seed} groupings`);
  const seated = Array.from(choices(players, seats), (grouping) => {
    const [order, next] = shuffle(grouping, random);
    random = next;
    return order;
  });
  return shuffle(seated, random)[0];
}
