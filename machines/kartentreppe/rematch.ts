import type { Observation } from './observation.ts';
import { opponentOf, type MatchGame, type PerSide, type Side } from './rules.ts';
import type { Setup } from './setup.ts';

// The starter wins about two games in three. So the other player starts the next game, and a fair
// match is two games with their points added.

export const FIRST_OF_MATCH: MatchGame = { game: 1, carried: [0, 0] };

export function matchTotals({ scores, match }: Observation): PerSide<number> {
  const [first, second] = match?.carried ?? [0, 0];
  return [scores[0] + first, scores[1] + second];
}

/** Whoever resigns a game gives up the match. */
export function awaitsSecondGame({ match, ending }: Observation): boolean {
  return match?.game === 1 && ending !== 'resignation';
}

/** Null for a tie. */
export function matchLeader(seen: Observation): Side | null {
  if (seen.ending === 'resignation') return seen.winner;
  const [first, second] = matchTotals(seen);
  if (first === second) return null;
  return first > second ? 0 : 1;
}

export function rematch({ players, first, match }: Setup, seen: Observation): Setup {
  const next = { players, first: opponentOf(first) };
  if (!match) return next;
  return {
    ...next,
    match: awaitsSecondGame(seen) ? { game: 2, carried: seen.scores } : FIRST_OF_MATCH,
  };
}
