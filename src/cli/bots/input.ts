import type { Turn } from './driver.ts';

/** What a module and a program are both given. */
export function inputOf(game: string, { known, legal, seed, timeLeftMs }: Turn): object {
  const { seat, seen, log } = known;
  return { game, seat, seen, legal, log, seed, timeLeftMs };
}
