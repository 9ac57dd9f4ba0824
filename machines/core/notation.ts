import type { AnyEventObject, EventObject } from 'xstate';
import { parseCard } from './cards.ts';
import { blame, demand } from './faults.ts';
import { toMove, type Moment } from './moment.ts';
import { isHostsForfeit } from './policy.ts';
import type { GameTypes, Seat, Seated } from './types.ts';

// The default notation: a move's type, then its fields' values in order. Any text may end in `seat N`.

const SEAT_AT_END = /\sseat\s+(\d+)\s*$/i;
const BETWEEN_WORDS = /,?\s+/;
const NUMBER = /^-?\d+(\.\d+)?$/;

/** Reads `bet 10 seat 2` as `bet 10` by seat 2. */
export function splitSeat(text: string): { readonly rest: string; readonly seat?: Seat } {
  const found = SEAT_AT_END.exec(text);
  return found ? { rest: text.slice(0, found.index), seat: Number(found[1]) } : { rest: text };
}

export function fieldsOf(event: object): [name: string, value: unknown][] {
  const isField = ([name, value]: [string, unknown]): boolean =>
    name !== 'type' && name !== 'seat' && value !== undefined;
  return Object.entries(event).filter(isField);
}

function addWords(words: string[], value: unknown): string[] {
  if (typeof value !== 'object' || value === null)
    words.push(typeof value === 'string' ? value : JSON.stringify(value));
  else for (const part of Object.values(value)) addWords(words, part);
  return words;
}

/** Lists and objects are flattened. */
export function wordsIn(value: unknown): string[] {
  return addWords([], value);
}

export function plainText(move: EventObject): string {
  const values = fieldsOf(move).map(([, value]) => value);
  return addWords([move.type], values).join(' ');
}

/** `speaker` is the seat that a text with no seat stands for, where that is not the mover. */
export function formatMove<T extends GameTypes>(
  moment: Moment<T>,
  move: Seated<T['move']>,
  speaker?: Seat,
): string {
  const { game, snapshot } = moment;
  if (isHostsForfeit(game, move.type)) return `${move.type} seat ${move.seat}`;
  const { notation } = game;
  const text = notation
    ? blame(game, 'notation.format', () => notation.format(move, snapshot))
    : plainText(move);
  demand(typeof text === 'string', game, 'notation.format', 'return a text', text);
  if (notation?.namesSeats) return text;
  const isImplied = move.seat === (speaker ?? toMove(moment)) && !SEAT_AT_END.test(text);
  return isImplied ? text : `${text} seat ${move.seat}`;
}

function foldWord(word: string): string {
  return (parseCard(word) ?? word).toLowerCase();
}

function foldText(text: string): string {
  return text.trim().split(BETWEEN_WORDS).map(foldWord).join(' ');
}

/** Reads a word as the kind of value that a listed move has in its place. */
function readLike(example: unknown, word: string, known: readonly string[]): unknown {
  if (typeof example === 'number') return NUMBER.test(word) ? Number(word) : undefined;
  if (typeof example === 'boolean')
    return [true, false].find((is) => String(is) === foldWord(word));
  if (typeof example !== 'string') return undefined;
  if (parseCard(example) === example) return parseCard(word);
  return known.find((each) => foldWord(each) === foldWord(word)) ?? word;
}

/** A move that is not listed, with the fields of one that is. A list takes the remaining words. */
function readUnlisted(
  words: readonly string[],
  example: EventObject,
  known: readonly string[],
): AnyEventObject | undefined {
  const fields = fieldsOf(example);
  const spare = words.length - wordsIn(fields.map(([, value]) => value)).length;
  const lists = fields.filter(([, value]) => Array.isArray(value));
  if (spare !== 0 && lists.length !== 1) return undefined;
  const left = [...words];
  const move: AnyEventObject = { type: example.type };
  for (const [name, like] of fields) {
    const isList = Array.isArray(like);
    const own = left.splice(0, isList ? like.length + spare : 1);
    const values = own.map((word) => readLike(isList ? like[0] : like, word, known));
    if (values.includes(undefined) || (!isList && values.length === 0)) return undefined;
    move[name] = isList ? values : values[0];
  }
  return move;
}

/** The candidate that has this text, or else a move that is shaped like one. */
export function parsePlain(
  text: string,
  candidates: readonly EventObject[],
  types: readonly string[],
): EventObject | undefined {
  const exact = candidates.find((move) => text.startsWith(move.type) && plainText(move) === text);
  if (exact) return exact;
  // The type is compared first, since writing out hundreds of candidates takes milliseconds.
  const wanted = foldText(text);
  const listed = candidates.find(
    (move) => wanted.startsWith(move.type.toLowerCase()) && foldText(plainText(move)) === wanted,
  );
  if (listed) return listed;

  const [verb = '', ...words] = text.trim().split(BETWEEN_WORDS);
  const type = types.find((each) => foldWord(each) === foldWord(verb));
  if (type === undefined) return undefined;
  const alike = candidates.filter((move) => move.type === type);
  const [example] = alike;
  if (example) return readUnlisted(words, example, wordsIn(alike));
  return words.length === 0 ? { type } : undefined;
}

function textWithSortedLists(move: EventObject): string {
  const sorted = (value: unknown): string[] =>
    Array.isArray(value) ? wordsIn(value).toSorted() : wordsIn(value);
  return [move.type, ...fieldsOf(move).flatMap(([, value]) => sorted(value))].join(' ');
}

/** The candidate that differs from this move only in the order within its lists, or else the move. */
export function inListedOrder(move: EventObject, candidates: readonly EventObject[]): EventObject {
  const wanted = textWithSortedLists(move);
  return candidates.find((each) => textWithSortedLists(each) === wanted) ?? move;
}
