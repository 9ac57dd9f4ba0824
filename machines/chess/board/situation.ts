import { turnOf } from '../fen.ts';
import { boardMoves, type BoardMove } from '../movegen.ts';
import type { Board, Side, Square } from '../pieces.ts';
import { movesBetween } from '../san.ts';
import { isPremove, premoveTargets } from './premove.ts';

export interface Way {
  readonly from: Square;
  readonly to: Square;
}

/** What a board is told about its game. */
export interface Situation {
  readonly fen: string;
  readonly board: Board;
  readonly plies: number;
  /** The moves that can be made at this screen now. */
  readonly sans: readonly string[];
  /** Of a person who is alone at the screen while the game goes on. Only they can premove. */
  readonly ownSide?: Side;
  /** A pawn that waits for its new piece. */
  readonly promotion: Way | null;
  /** How much has happened in the game, offers and takebacks included. */
  readonly entries?: number;
  readonly hasHint?: boolean;
}

export function isOpponentsTurn({ ownSide, fen }: Situation): boolean {
  return ownSide !== undefined && ownSide !== turnOf(fen);
}

export function mayLift({ sans, fen, ownSide, board }: Situation, square: Square): boolean {
  const side = sans.length > 0 ? turnOf(fen) : ownSide;
  return side !== undefined && board.get(square)?.side === side;
}

/** A promotion has four. */
export function movesAlong({ fen, sans }: Situation, { from, to }: Way): BoardMove[] {
  return movesBetween(fen, from, to).filter(({ san }) => sans.includes(san));
}

export function isOpenWay(situation: Situation, way: Way): boolean {
  return isOpponentsTurn(situation)
    ? isPremove(situation.board, way.from, way.to)
    : movesAlong(situation, way).length > 0;
}

export function targetsOf(situation: Situation, square: Square): Square[] {
  const { fen, board, sans } = situation;
  if (isOpponentsTurn(situation)) return premoveTargets(board.get(square), square);
  return boardMoves(fen)
    .filter(({ from, san }) => from === square && sans.includes(san))
    .map(({ to }) => to);
}
