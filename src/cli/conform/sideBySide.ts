import { differenceOf, isComposite } from '../../check/json.ts';
import { conformWords as words } from '../messages/conform.ts';
import type { Sides } from './compare.ts';

/** A value that is longer gets a row for each of its parts. */
const WIDTH = 36;
/** Of one with more parts, only those that differ are shown. */
const MOST_ROWS = 8;
const MOST_MOVES = 4;

type Row = readonly [mark: string, field: string, chart: string, program: string];

function textOf(value: unknown, isInner = false): string {
  if (value === undefined) return '';
  if (!isComposite(value)) return typeof value === 'string' ? value : JSON.stringify(value);
  const parts = Array.isArray(value)
    ? value.map((each) => textOf(each, true)).join(' ')
    : Object.entries(value)
        .map(([key, each]) => `${key} ${textOf(each, true)}`)
        .join(', ');
  return isInner || parts === '' ? `[${parts}]` : parts;
}

function rowsOf(field: string, ours: unknown, theirs: unknown): Row[] {
  const texts = [textOf(ours), textOf(theirs)] as const;
  const isLong = texts.some(({ length }) => length > WIDTH);
  const isFlatList = Array.isArray(ours) && !ours.some(isComposite);
  if (isLong && isComposite(ours) && isComposite(theirs) && !isFlatList) {
    const keys = Object.keys({ ...ours, ...theirs });
    const nameOf = (key: string): string =>
      Array.isArray(ours) ? `${field}[${key}]` : `${field}.${key}`;
    const rows = keys.flatMap((key) => rowsOf(nameOf(key), ours[key], theirs[key]));
    const differing = rows.filter(([mark]) => mark !== '');
    if (rows.length <= MOST_ROWS) return rows;
    return differing.length > 0 ? differing.slice(0, MOST_ROWS) : [['', field, '…', words.same]];
  }
  if (!differenceOf(ours, theirs)) return [['', field, ...texts]];
  // 5 and "5" would look alike.
  const isAlike = texts[0] === texts[1];
  return [
    [
      '≠',
      field,
      isAlike ? JSON.stringify(ours) : texts[0],
      isAlike ? JSON.stringify(theirs) : texts[1],
    ],
  ];
}

/** Only the moves that the other side lacks. */
function legalRows({ chart, program }: Sides): Row[] {
  const only = (some?: readonly string[] | null, others?: readonly string[] | null): string => {
    const own = some?.filter((move) => !others?.includes(move)) ?? [];
    return [...own.slice(0, MOST_MOVES), ...(own.length > MOST_MOVES ? ['…'] : [])].join(', ');
  };
  const texts = [only(chart.legal, program.legal), only(program.legal, chart.legal)] as const;
  return program.legal && texts.join('') ? [['≠', words.onlyHere, ...texts]] : [];
}

function wrap(text: string): string[] {
  return text.match(new RegExp(`\\S.{0,${WIDTH - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [''];
}

/** `isRefused` says whether the chart refused the latest line. */
export function sideBySide(sides: Sides, isRefused: boolean): string[] {
  const { chart, program } = sides;
  const isAgreed = isRefused === Boolean(program.error);
  const refusal: Row = [
    isAgreed ? '' : '≠',
    'error',
    isRefused ? words.refuses : '',
    program.error ?? '',
  ];
  const rows: Row[] = [
    ['', '', words.chart, words.program],
    ...(isRefused || program.error ? [refusal] : []),
    ...rowsOf('over', chart.over, program.over),
    ...rowsOf('toMove', chart.toMove, program.toMove),
    ...Object.keys(chart.seen).flatMap((key) => rowsOf(key, chart.seen[key], program.seen[key])),
    ...legalRows(sides),
  ];
  const lines = rows.flatMap(([mark, field, ours, theirs]) => {
    const [left, right] = [wrap(ours), wrap(theirs)];
    return Array.from({ length: Math.max(left.length, right.length) }, (_, index): Row => {
      const cells = [left[index] ?? '', right[index] ?? ''] as const;
      return index === 0 ? [mark, field, ...cells] : ['', '', ...cells];
    });
  });
  const widthOf = (column: number): number =>
    Math.max(...lines.map((line) => line[column]?.length ?? 0));
  return lines.map((line) => line.map((cell, column) => cell.padEnd(widthOf(column))).join('  '));
}
