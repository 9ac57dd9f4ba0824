import type { SeriesPart } from 'spieltisch/core';
import type { Snapshot } from './machine.ts';
import type { Observation } from './observation.ts';
import { awaitsSecondGame, opponentOf, type MatchGame } from './rules.ts';
import type { Setup } from './setup.ts';

// The starter wins about two games in three. So the other player starts the next game, and a fair
// match is two games with their points added.

export const FIRST_OF_MATCH: MatchGame = { game: 1, carried: [0, 0] };

export function rematch({ players, first, match }: Setup, seen: Observation): Setup {
  const next = { players, first: opponentOf(first) };
  if (!match) return next;
  return {
    ...next,
    match: awaitsSecondGame(seen) ? { game: 2, carried: seen.scores } : FIRST_OF_MATCH,
  };
}

/** The key is what both games have in common: the players, who began, and the first game's points. */
export function series(
  { players, first, match }: Setup,
  { context }: Snapshot,
): SeriesPart | undefined {
  if (!match) return undefined;
  const shared = match.game === 2 ? [opponentOf(first), match.carried] : [first, context.scores];
  const key = JSON.stringify([players.map(({ name, bot }) => [name, bot]), ...shared]);
  return { key, number: match.game, isLast: !awaitsSecondGame(context) };
}
