import type { Summary } from './summary.ts';

// The games of a match find each other by what they hold. So the link is there after an import,
// after play across devices, and in games of any version.

export type Listed = Summary & {
  readonly id: string;
  /** The game of the same match that follows this one. */
  readonly nextId?: string;
};

function keyOf({ game, series, isPractice }: Summary, number: number): string {
  return JSON.stringify([game, series?.key, isPractice, number]);
}

/** Of two matches that are alike, each game has the nearest. */
export function linkSeries(games: readonly Listed[]): Listed[] {
  const later = new Map<string, string[]>();
  const numberOf = ({ series }: Summary): number => series?.number ?? 0;
  const newestFirst = games
    .filter(({ series }) => series)
    .toSorted((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0) || numberOf(b) - numberOf(a));
  const nextIds = new Map<string, string | undefined>();
  for (const game of newestFirst) {
    if (game.over) nextIds.set(game.id, later.get(keyOf(game, numberOf(game) + 1))?.pop());
    const key = keyOf(game, numberOf(game));
    later.set(key, [...(later.get(key) ?? []), game.id]);
  }
  return games.map((game) => (game.series ? { ...game, nextId: nextIds.get(game.id) } : game));
}

function idsFrom(id: string, games: readonly Listed[]): string[] {
  const { nextId } = games.find((each) => each.id === id) ?? {};
  return nextId === undefined ? [id] : [id, ...idsFrom(nextId, games)];
}

/** The ids of the game itself and of any other in its match. */
export function wholeSeries(id: string, games: readonly Listed[]): string[] {
  const previous = games.find(({ nextId }) => nextId === id);
  if (previous) return wholeSeries(previous.id, games);
  return idsFrom(id, games);
}

/** A match is unfinished between its games too. One across devices goes on at its table. */
export function isUnfinished(game: Listed): boolean {
  const { over, series, nextId, isPlayedHere, isOnline, isAnalysis } = game;
  const awaitsNext = series?.isLast === false && nextId === undefined && isPlayedHere && !isOnline;
  return !isAnalysis && (!over || awaitsNext);
}
