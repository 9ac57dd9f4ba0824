import { MINUTE_MS } from '../../../machines/core/units.ts';
import { withOutcome, type Sheet } from '../../../machines/room/sheet.ts';
import type { Listed } from '../storage/series.ts';
import { standingIn } from '../storage/summarize.ts';

// An evening at one screen is derived from the saved games, so it needs nothing stored.

/** A longer pause between two games ends an evening. */
const LONGEST_PAUSE_MS = 360 * MINUTE_MS;

function peopleIn({ players }: Listed): string[] {
  return players.filter(({ bot }) => !bot).map(({ name }) => name);
}

function isAtThisScreen({ isPlayedHere, isPractice, isOnline, daily }: Listed): boolean {
  return isPlayedHere && !isPractice && !isOnline && daily === undefined;
}

/** A game, and the finished ones that led up to it with some of the same people. The oldest first. */
export function eveningUpTo(id: string, newestFirst: readonly Listed[]): Listed[] {
  const place = newestFirst.findIndex((game) => game.id === id);
  const last = newestFirst[place];
  if (!last || !isAtThisScreen(last)) return [];
  const evening = [last];
  for (const game of newestFirst.slice(place + 1)) {
    if ((evening[0]?.playedAt ?? 0) - (game.playedAt ?? 0) > LONGEST_PAUSE_MS) break;
    const people = evening.flatMap(peopleIn);
    const sharesPerson = peopleIn(game).some((name) => people.includes(name));
    if (game.over && isAtThisScreen(game) && sharesPerson) evening.unshift(game);
  }
  return evening;
}

/** `namesIn` gives a game's names by seat, as they are shown. */
export function scoresOf(
  games: readonly Listed[],
  namesIn: (game: Listed) => string[],
): { names: string[]; sheet: Sheet } {
  const names = [...new Set(games.flatMap(namesIn))];
  const sheet = games
    .filter(({ over }) => over)
    .reduce<Sheet>((before, game) => {
      const seated = namesIn(game).map((name) => names.indexOf(name));
      return withOutcome(before, { game: game.game, seated, ranks: standingIn(game).ranks });
    }, []);
  return { names, sheet };
}
