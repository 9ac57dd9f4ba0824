import { excerpt, fail, ok, type Result } from 'spieltisch/core';

export const PLAIN_MOVES = [
  'leave',
  'insure',
  'decline',
  'hit',
  'stand',
  'double',
  'split',
  'surrender',
  'again',
  'quit',
] as const;

const OPEN_TABLE_MOVES = [...PLAIN_MOVES, 'sitout', 'sitin'] as const;

export type PlainMove = (typeof OPEN_TABLE_MOVES)[number];

export type Move =
  | { readonly type: 'bet'; readonly chips: number }
  | { [Type in PlainMove]: { readonly type: Type } }[PlainMove];

export interface Unreadable {
  readonly type: 'notAMove' | 'betNotANumber' | 'betNotWhole';
  readonly text: string;
}

/** One more than the longest move has, which is enough to see that there are too many. */
const MAX_WORDS = 3;

/** `1.000` is a thousand to some and one to others, so no separator is ever read. */
function readBet(text: string): Result<Move, Unreadable> {
  if (/^[+-]?\d+$/.test(text)) return ok({ type: 'bet', chips: Number(text) });
  const hasSeparator = /^[+-]?\d*[.,][\d.,]+$/.test(text);
  return fail({ type: hasSeparator ? 'betNotWhole' : 'betNotANumber', text: excerpt(text) });
}

export function parseMove(text: string, isOpenTable = false): Result<Move, Unreadable> {
  const plainMoves = isOpenTable ? OPEN_TABLE_MOVES : PLAIN_MOVES;
  const [verb = '', ...words] = text.trim().split(/\s+/, MAX_WORDS);
  if (verb.toLowerCase() === 'bet') return readBet(words.join(' '));
  const type = plainMoves.find((move) => move === verb.toLowerCase());
  if (type !== undefined && words.length === 0) return ok({ type });
  return fail({ type: 'notAMove', text: excerpt(text.trim()) });
}

export function formatMove(move: Move): string {
  return move.type === 'bet' ? `bet ${move.chips}` : move.type;
}
