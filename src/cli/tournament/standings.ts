import { sharesOfWin } from '../../../machines/core/measure.ts';
import { ranksBy } from '../../../machines/core/standing.ts';
import type { GameRecord, SeatResult } from '../arena/schedule.ts';
import { msPerDecision, meanResultOf, sum, type MeanResult } from '../arena/statistics.ts';
import { ratingsOf, type Meeting, type Rating } from './ratings.ts';

// From a tournament's games to its table.

/** The games that a player has forfeited for one reason. */
export interface Forfeits {
  readonly reason: string;
  /** Their numbers, from 0. */
  readonly games: number[];
  /** The end of what it had printed in the first of them. */
  readonly printed: string;
}

export interface Row extends MeanResult, Rating {
  readonly entrant: number;
  /** Counted from 1. With equal wins, whoever was more often ahead of the others comes first. */
  readonly place: number;
  readonly games: number;
  readonly paceMs: number;
  /** The most frequent first. */
  readonly forfeits: readonly Forfeits[];
  /** By entrant: the share of their common games in which this one was ahead, with a tie as a half. */
  readonly against: readonly (number | undefined)[];
}

/** A part in one game, with its share of the win as its result. */
interface Appearance extends SeatResult, Pick<GameRecord, 'set' | 'number'> {
  readonly table: readonly SeatResult[];
}

/** Sums of thirds differ in their last digits. */
const PRECISION = 1e9;

/** In a game for one, those who played the same deal count as a table. */
function tablesOf(records: readonly GameRecord[]): Omit<Appearance, 'table'>[][] {
  const tables = records.map(({ parts, set, number }) =>
    parts.map((part) => ({ ...part, set, number })),
  );
  if (tables[0]?.length !== 1) return tables;
  const byDeal: (typeof tables)[number][] = [];
  for (const [index, { deal }] of records.entries())
    (byDeal[deal] ??= []).push(...(tables[index] ?? []));
  return Object.values(byDeal).map((table) => {
    const ranks = ranksBy(table.map(({ foul, result }) => (foul ? -Infinity : result)));
    return table.map((part, index) => ({ ...part, rank: ranks[index] ?? 1 }));
  });
}

function appearancesAt(table: readonly Omit<Appearance, 'table'>[]): Appearance[] {
  const shares = sharesOfWin({ ranks: table.map(({ rank }) => rank) });
  return table.map((part, seat) => ({ ...part, result: shares[seat] ?? 0, table }));
}

function meetingsOf(tables: readonly (readonly Appearance[])[]): Meeting[] {
  const meetings = new Map<string, Meeting>();
  for (const table of tables) {
    const sorted = table.toSorted((one, other) => one.entrant - other.entrant);
    const players = sorted.map(({ entrant }) => entrant);
    const before = meetings.get(players.join())?.wins;
    const wins = sorted.map(({ result }, place) => result + (before?.[place] ?? 0));
    meetings.set(players.join(), { players, wins });
  }
  return [...meetings.values()];
}

function forfeitsIn(appearances: readonly Appearance[]): Forfeits[] {
  const byReason = new Map<string, Forfeits>();
  for (const { foul, number } of appearances) {
    if (!foul) continue;
    const forfeits = byReason.get(foul.reason) ?? { ...foul, games: [] };
    forfeits.games.push(number);
    byReason.set(foul.reason, forfeits);
  }
  return [...byReason.values()].toSorted((one, other) => other.games.length - one.games.length);
}

function againstEach(count: number, appearances: readonly Appearance[]): Row['against'] {
  const tallies = Array.from({ length: count }, () => ({ ahead: 0, games: 0 }));
  for (const { entrant, rank, table } of appearances) {
    for (const other of table) {
      const tally = other.entrant === entrant ? undefined : tallies[other.entrant];
      if (!tally) continue;
      tally.ahead += (1 + Math.sign(other.rank - rank)) / 2;
      tally.games++;
    }
  }
  return tallies.map(({ ahead, games }) => (games > 0 ? ahead / games : undefined));
}

/** A row for each entrant, the best first. */
export function standingsOf(count: number, records: readonly GameRecord[]): Row[] {
  const tables = tablesOf(records).map(appearancesAt);
  const byEntrant = Array.from({ length: count }, (): Appearance[] => []);
  for (const table of tables) for (const each of table) byEntrant[each.entrant]?.push(each);
  const rows = ratingsOf(count, meetingsOf(tables)).map((rating, entrant) => {
    const own = byEntrant[entrant] ?? [];
    return {
      entrant,
      games: own.length,
      ...meanResultOf(own, true),
      ...rating,
      paceMs: msPerDecision(own),
      forfeits: forfeitsIn(own),
      against: againstEach(count, own),
    };
  });
  // Once all have met alike, the two agree. Until then the rating allows for whom each has met.
  const places = ranksBy(
    rows.map(({ games }) => Math.sign(games)),
    rows.map(({ rating }) => rating),
    rows.map(({ mean }) => Math.round(mean * PRECISION)),
    rows.map(({ against }) => Math.round(sum(against.map((share) => share ?? 0)) * PRECISION)),
  );
  return rows
    .map((row) => ({ ...row, place: places[row.entrant] ?? 1 }))
    .toSorted((one, other) => one.place - other.place);
}
