import truncate from 'cli-truncate';
import stringWidth from 'string-width';
import { printable } from '../../text/printable.ts';
import { BOLD, paint } from '../io/output.ts';
import { tournamentWords as words } from '../messages/tournament.ts';
import { columnsOf, percentOf, summaryOf, type Column, type Results } from './results.ts';
import type { Row } from './standings.ts';

/** For each player. The page has them all. */
const MOST_REASONS = 3;
const LIVE_NAME_WIDTH = 24;

function tableOf(columns: readonly Column[], rows: readonly Row[], gap = '  '): string[] {
  const padded = columns.map(({ heading, isText, cell }) => {
    const cells = [heading, ...rows.map(cell)];
    const width = Math.max(...cells.map((text) => stringWidth(text)));
    return cells.map((text) => {
      const padding = ' '.repeat(width - stringWidth(text));
      return isText ? text + padding : padding + text;
    });
  });
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    padded
      .map((cells) => cells[line])
      .join(gap)
      .trimEnd(),
  );
}

/** Narrow enough to be rewritten in place. */
export function standingsSoFar(names: readonly string[], rows: readonly Row[]): string[] {
  const short = names.map((name) => truncate(name, LIVE_NAME_WIDTH, { position: 'middle' }));
  const columns = columnsOf(short).filter(({ isInterval }) => !isInterval);
  return tableOf(columns, rows);
}

function crossTable({ names, rows }: Results): string[] {
  const opponents = rows.map(({ entrant }, index): Column => ({
    heading: String(index + 1),
    cell: ({ against }) => percentOf(against[entrant]).padStart(percentOf(1).length),
  }));
  const own: Column[] = [
    { heading: '', cell: (row) => String(rows.indexOf(row) + 1) },
    { heading: '', isText: true, cell: ({ entrant }) => names[entrant] ?? '' },
  ];
  return tableOf([...own, ...opponents], rows, ' ');
}

function forfeitsOf({ entrant, forfeits }: Row, { names }: Results): string[] {
  const [first] = forfeits;
  if (!first) return [];
  const reasons = forfeits
    .slice(0, MOST_REASONS)
    .map(({ reason, games }) => `${words.times(games.length, (games[0] ?? 0) + 1)} ${reason}`);
  const more = forfeits.length - MOST_REASONS;
  const lastWords = first.printed.trim().split('\n').at(-1)?.trim();
  const lines = [
    ...reasons,
    ...(more > 0 ? [words.moreReasons(more)] : []),
    ...(lastWords ? [`${words.printed} ${lastWords}`] : []),
  ];
  return [names[entrant] ?? '', ...lines.map((line) => `  ${printable(line)}`)];
}

export function resultLines(results: Results): string[] {
  const { title, names, rows } = results;
  const forfeits = rows.flatMap((row) => forfeitsOf(row, results));
  return [
    paint(BOLD, words.title(title)),
    ...summaryOf(results),
    '',
    ...tableOf(columnsOf(names), rows),
    '',
    paint(BOLD, words.whoBeatWhom),
    words.crossLegend,
    ...crossTable(results),
    ...(forfeits.length > 0 ? ['', paint(BOLD, words.columns.forfeits), ...forfeits] : []),
  ];
}
