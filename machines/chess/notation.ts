import { excerpt, fail, ok, type Result, type Seat, type Seated } from 'spieltisch/core';
import { SIDES, type Side } from './pieces.ts';
import { parseBoardMove, type Unreadable } from './san.ts';

const WORDS = ['accept', 'decline', 'claim', 'takeback', 'flag', 'offer', 'resign'] as const;
/** Either side may make these at any time, so their text can name the side. */
const SIDED: readonly Word[] = ['offer', 'resign'];

type Word = (typeof WORDS)[number];

export type Move =
  | { readonly type: 'move'; readonly san: string }
  /** With the move that brings the draw about. */
  | { readonly type: 'claim'; readonly san?: string; readonly namesSide?: undefined }
  | { [Type in Word]: { readonly type: Type; readonly namesSide?: true } }[Exclude<Word, 'claim'>];

/** One more than the longest move has, which is enough to see that there are too many. */
const MAX_WORDS = 3;

export function parseMove(
  input: string,
  fen: string,
): Result<Move & { readonly seat?: Seat }, Unreadable> {
  const text = input.trim();
  const [verb, ...words] = text.split(/\s+/, MAX_WORDS).map((word) => word.toLowerCase());
  const type = WORDS.find((word) => word === verb);
  if (type === undefined) {
    const san = parseBoardMove(text, fen);
    if (san.ok) return ok({ type: 'move', san: san.value });
    // It is the chart's guard that refuses an illegal move.
    return san.problem.type === 'illegalMove' ? ok({ type: 'move', san: text }) : san;
  }
  if (words.length === 0) return ok({ type });
  if (type === 'claim') {
    const san = parseBoardMove(text.slice(type.length).trim(), fen);
    return san.ok ? ok({ type, san: san.value }) : san;
  }
  const seat = SIDES.findIndex((side) => side === words.join(' '));
  if (SIDED.includes(type) && seat !== -1) return ok({ type, seat, namesSide: true });
  return fail({ type: 'notAMove', text: excerpt(text) });
}

/** The side to move is named only if the text that was read named it. */
export function formatMove(move: Seated<Move>, mover: Side): string {
  if (move.type === 'move') return move.san;
  if (move.type === 'claim' && move.san !== undefined) return `${move.type} ${move.san}`;
  const side = SIDES[move.seat];
  const namesSide = SIDED.includes(move.type) && (move.namesSide || side !== mover);
  return namesSide ? `${move.type} ${side}` : move.type;
}
