import { DECK, type Card } from '../../../machines/core/cards.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { printable } from '../../text/printable.ts';
import { suggests, withoutSeat } from './keys.ts';

// Reads any JSON as things that can be drawn, for the browser and the terminal alike.

export type Plain =
  | { readonly kind: 'nothing' }
  | { readonly kind: 'flag'; readonly isOn: boolean }
  | { readonly kind: 'number'; readonly number: number }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'seat'; readonly seat: Seat }
  /** Null lies face down. */
  | { readonly kind: 'card'; readonly card: Card | null };

export type Shape =
  | Plain
  | { readonly kind: 'pile'; readonly count: number }
  | { readonly kind: 'cards' | 'values'; readonly items: readonly Plain[] }
  | { readonly kind: 'grid'; readonly rows: readonly (readonly Plain[])[] }
  | { readonly kind: 'list' | 'bySeat'; readonly items: readonly Shape[] }
  | { readonly kind: 'record'; readonly fields: readonly Field[] };

export interface Field {
  readonly key: string;
  readonly shape: Shape;
}

const NOTHING: Plain = { kind: 'nothing' };
const CODES: ReadonlySet<unknown> = new Set(DECK);
const EMPTY_CELLS: ReadonlySet<unknown> = new Set([null, undefined, '', ' ', '.']);
/** The share of a full board that one player is believed to hold. */
const MOST_OF_ONE_SEAT = 3 / 4;
const LEAST_SIDE = 3;
const LEAST_COLUMN_HEIGHT = 4;

function isCard(value: unknown): value is Card {
  return CODES.has(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !isList(value);
}

function isScalar(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

function isSeat(value: unknown, seats: number): value is Seat {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < seats;
}

export function isPlain(shape: Shape): shape is Plain {
  return ['nothing', 'flag', 'number', 'text', 'seat', 'card'].includes(shape.kind);
}

export function isEmpty(shape: Shape): boolean {
  return shape.kind === 'nothing' || (shape.kind === 'cards' && shape.items.length === 0);
}

export function readPlain(value: unknown, key: string, seats: number): Plain {
  if (isCard(value) && !suggests(key, 'text')) return { kind: 'card', card: value };
  if (isSeat(value, seats) && suggests(key, 'seat')) return { kind: 'seat', seat: value };
  if (typeof value === 'number') return { kind: 'number', number: value };
  if (typeof value === 'boolean') return { kind: 'flag', isOn: value };
  return typeof value === 'string' && value ? { kind: 'text', text: printable(value) } : NOTHING;
}

function readScalars(values: readonly unknown[], key: string, seats: number): Shape {
  const items = values.map((value) => readPlain(value, key, seats));
  const count = (kind: Plain['kind']): number => items.filter((item) => item.kind === kind).length;
  const isNamedCards = suggests(key, 'cards') && count('number') + count('flag') === 0;
  const isFaceDown = suggests(key, 'faceDown');
  // A joker is a card among cards, and `AS` a word among words.
  if (count('card') > count('text') || suggests(key, 'ownHand') || isNamedCards) {
    const back: Plain = { kind: 'card', card: null };
    return { kind: 'cards', items: items.map((it) => (it === NOTHING && isFaceDown ? back : it)) };
  }
  const words = items.map((item): Plain =>
    item.kind === 'card' ? { kind: 'text', text: item.card ?? '' } : item,
  );
  return values.length === 0 ? NOTHING : { kind: 'values', items: words };
}

/** Numbers are seats if there is a 0 among them, and it does not stand for the empty cell. */
function readGrid(rows: readonly (readonly unknown[])[], seats: number): Shape {
  const cells = rows.flat();
  const marks = cells.filter((cell) => !EMPTY_CELLS.has(cell));
  const zeros = marks.filter((mark) => mark === 0).length;
  const isZeroEmpty = marks.length === cells.length && zeros > cells.length * MOST_OF_ONE_SEAT;
  const areSeats =
    seats > 1 && zeros > 0 && !isZeroEmpty && marks.every((mark) => isSeat(mark, seats));
  const read = (cell: unknown): Plain =>
    EMPTY_CELLS.has(cell) ? NOTHING : readPlain(cell, areSeats ? 'seat' : '', seats);
  return { kind: 'grid', rows: rows.map((row) => row.map(read)) };
}

function rowsOf(list: readonly unknown[], key: string): (readonly unknown[])[] | undefined {
  const side = Math.sqrt(list.length);
  if (list.every(isScalar)) {
    if (!suggests(key, 'board') || !Number.isInteger(side) || side < LEAST_SIDE) return undefined;
    return Array.from({ length: side }, (_, row) => list.slice(row * side, (row + 1) * side));
  }
  const lines = list.filter(isList).filter((line) => line.every(isScalar));
  if (lines.length < list.length || lines.length < 2) return undefined;
  const longest = Math.max(...lines.map((line) => line.length));
  if (lines.flat().some(isCard) && !suggests(key, 'board')) return undefined;
  if (suggests(key, 'columns')) {
    const height = Math.max(LEAST_COLUMN_HEIGHT, longest);
    return Array.from({ length: height }, (_, row) => lines.map((line) => line[height - 1 - row]));
  }
  return longest > 1 && lines.every((line) => line.length === longest) ? lines : undefined;
}

function isBySeat(list: readonly unknown[], key: string, seats: number): boolean {
  if (list.length !== seats) return false;
  const isOutOfOrder = (item: unknown, seat: Seat): boolean =>
    isRecord(item) && 'seat' in item && item.seat !== seat;
  if (suggests(key, 'seatThings')) return !list.some(isOutOfOrder);
  if (suggests(key, 'seatLists') && list.every(isList)) return true;
  return suggests(key, 'seatValues') && list.every(isScalar);
}

function readList(list: readonly unknown[], key: string, seats: number): Shape {
  if (isBySeat(list, key, seats)) {
    const itemKey = suggests(key, 'people') ? '' : withoutSeat(key);
    const read = (item: unknown): Shape =>
      isList(item) ? readItems(item, itemKey, seats) : readShape(item, itemKey, seats);
    return { kind: 'bySeat', items: list.map(read) };
  }
  return readItems(list, key, seats);
}

function readItems(list: readonly unknown[], key: string, seats: number): Shape {
  const rows = rowsOf(list, key);
  if (rows) return readGrid(rows, seats);
  if (list.every(isScalar)) return readScalars(list, key, seats);
  return { kind: 'list', items: list.map((item) => readShape(item, key, seats)) };
}

function readRecord(record: object, seats: number): Field[] {
  return Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({ key: printable(key), shape: readShape(value, key, seats) }));
}

function readShape(value: unknown, key: string, seats: number): Shape {
  if (isList(value)) return readList(value, key, seats);
  if (isRecord(value)) {
    const fields = readRecord(value, seats);
    return fields.length > 0 ? { kind: 'record', fields } : NOTHING;
  }
  if (typeof value === 'number' && suggests(key, 'pile')) return { kind: 'pile', count: value };
  return readPlain(value, key, seats);
}

/** An observation that is no object is one field with no name. */
export function readFields(seen: unknown, seats: number): Field[] {
  if (isRecord(seen)) return readRecord(seen, seats);
  return [{ key: '', shape: readShape(seen, '', seats) }];
}
