import { formats } from '../../text/format.ts';
import type { GameRecord } from '../arena/schedule.ts';
import type { Interval } from '../arena/statistics.ts';
import { language } from '../messages/language.ts';
import { tournamentWords as words } from '../messages/tournament.ts';
import type { Row } from './standings.ts';

// What the terminal and the page both show.

export interface Results {
  readonly title: string;
  readonly seed: string;
  /** By entrant, and safe to print. */
  readonly names: readonly string[];
  readonly seats: number;
  readonly timeoutSeconds: number;
  /** More than there are records, if it was interrupted. */
  readonly planned: number;
  readonly records: readonly GameRecord[];
  readonly rows: readonly Row[];
}

export interface Column {
  readonly heading: string;
  readonly isText?: boolean;
  /** It qualifies the column before it. */
  readonly isInterval?: boolean;
  cell(this: void, row: Row): string;
}

const { number, share } = formats[language];
const PERCENT = 100;
/** Below this many milliseconds, tenths are shown. */
const QUICK_MS = 10;
const TENTHS = 10;

export function forfeitCount({ forfeits }: Row): number {
  return forfeits.reduce((count, { games }) => count + games.length, 0);
}

function range(interval: Interval | null, show: (value: number) => string): string {
  return interval ? words.range(show(interval[0]), show(interval[1])) : '';
}

function pace({ paceMs }: Row): string {
  const ms = paceMs < QUICK_MS ? Math.round(paceMs * TENTHS) / TENTHS : Math.round(paceMs);
  return paceMs === 0 ? '–' : `${ms === 0 ? `< ${number(1 / TENTHS)}` : number(ms)} ms`;
}

export function columnsOf(names: readonly string[]): Column[] {
  const { columns } = words;
  const ifPlayed =
    (cell: Column['cell']): Column['cell'] =>
    (row) =>
      row.games > 0 ? cell(row) : '';
  return [
    { heading: '#', cell: ({ place }) => String(place) },
    { heading: columns.player, isText: true, cell: ({ entrant }) => names[entrant] ?? '' },
    { heading: columns.rating, cell: ifPlayed(({ rating }) => String(rating)) },
    {
      heading: columns.interval,
      isInterval: true,
      cell: ifPlayed(({ ratingInterval }) => range(ratingInterval, String)),
    },
    { heading: columns.wins, cell: ifPlayed(({ mean }) => share(mean)) },
    { heading: columns.interval, isInterval: true, cell: (row) => range(row.interval, share) },
    { heading: columns.games, cell: ({ games }) => number(games) },
    { heading: columns.forfeits, cell: (row) => number(forfeitCount(row)) },
    { heading: columns.pace, cell: pace },
  ];
}

/** A cell of the table of who beat whom. */
export function percentOf(ahead: number | undefined): string {
  return ahead === undefined ? '·' : String(Math.round(ahead * PERCENT));
}

export function summaryOf({ names, seats, records, planned, seed }: Results): string[] {
  const games = records.length;
  const summary = words.summary(names.length, seats, games, seed);
  return games < planned ? [summary, words.interrupted(games, planned)] : [summary];
}
