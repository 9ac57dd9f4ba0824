import { excerpt } from '../core/limits.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { SIDES, type Side } from './pieces.ts';
import { parseBoardMove, type Unreadable } from './san.ts';

const PLAIN_MOVES = ['accept', 'decline', 'claim', 'takeback', 'flag'] as const;
const SIDED_MOVES = ['offer', 'resign'] as const;

type PlainMove = (typeof PLAIN_MOVES)[number];

export type Move =
  | { readonly type: 'move'; readonly san: string }
  | { [Type in PlainMove]: { readonly type: Type } }[PlainMove]
  /** Without a side, these two are by the side to move. */
  | { readonly type: 'offer'; readonly side?: Side }
  | { readonly type: 'resign'; readonly side?: Side };

/** One more than the longest move has, which is enough to see that there are too many. */
const MAX_WORDS = 3;

export function parseMove(input: string, fen: string): Result<Move, Unreadable> {
  const text = input.trim();
  const [verb, ...words] = text.split(/\s+/, MAX_WORDS).map((word) => word.toLowerCase());
  const plain = PLAIN_MOVES.find((type) => type === verb);
  const sided = SIDED_MOVES.find((type) => type === verb);
  const side = SIDES.find((name) => name === words.join(' '));

  if (plain && words.length === 0) return ok({ type: plain });
  if (sided && words.length === 0) return ok({ type: sided });
  if (sided && side) return ok({ type: sided, side });
  if (plain ?? sided) return fail({ type: 'notAMove', text: excerpt(text) });
  const san = parseBoardMove(text, fen);
  return san.ok ? ok({ type: 'move', san: san.value }) : san;
}

export function formatMove(move: Move): string {
  if (move.type === 'move') return move.san;
  return 'side' in move && move.side ? `${move.type} ${move.side}` : move.type;
}
