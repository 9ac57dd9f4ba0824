import { fail, ok, type Result } from 'spieltisch/core';
import { boardOf, expand, fieldsOf, makeFen, makePlacement, type Fields } from './fen.ts';
import { isInCheck, normalize } from './movegen.ts';
import {
  SIDES,
  fileOf,
  opponentOf,
  parseSquare,
  rankOf,
  squareAt,
  type Board,
  type Role,
  type Side,
  type Square,
} from './pieces.ts';

export type PositionFault =
  | 'malformedFen'
  | 'whiteKingMissing'
  | 'blackKingMissing'
  | 'tooManyKings'
  | 'pawnOnBackRank'
  | 'tooManyPawns'
  | 'tooManyPieces'
  | 'waitingSideInCheck';

const FEN =
  /^[kqrbnpKQRBNP1-8/]{15,71}(?: [wb](?: (?:-|[KQkq]{1,4})(?: (?:-|[a-h][1-8])(?: \d{1,6}){0,2})?)?)?$/;
const EIGHT_ROWS_OF_EIGHT = /^(?:[^/]{8}\/){7}[^/]{8}$/;
const FEN_FIELDS = 6;
const MAX_PAWNS = 8;
const MAX_PIECES = 16;

export const CASTLING_RIGHTS = [
  { letter: 'K', side: 'white', king: 'e1', rook: 'h1' },
  { letter: 'Q', side: 'white', king: 'e1', rook: 'a1' },
  { letter: 'k', side: 'black', king: 'e8', rook: 'h8' },
  { letter: 'q', side: 'black', king: 'e8', rook: 'a8' },
] as const;

function stands(board: Board, square: Square | undefined, side: Side, role: Role): boolean {
  const piece = square && board.get(square);
  return piece?.side === side && piece.role === role;
}

function faultOfBoard(board: Board): PositionFault | undefined {
  for (const side of SIDES) {
    const pieces = [...board.values()].filter((piece) => piece.side === side);
    const countOf = (role: Role): number => pieces.filter((piece) => piece.role === role).length;
    if (countOf('king') === 0) return `${side}KingMissing`;
    if (countOf('king') > 1) return 'tooManyKings';
    if (countOf('pawn') > MAX_PAWNS) return 'tooManyPawns';
    if (pieces.length > MAX_PIECES) return 'tooManyPieces';
  }
  const isStranded = [...board].some(
    ([square, { role }]) => role === 'pawn' && /[18]/.test(square),
  );
  return isStranded ? 'pawnOnBackRank' : undefined;
}

/** The letters of the castlings for which king and rook stand at home. */
export function possibleCastling(board: Board): string[] {
  return CASTLING_RIGHTS.filter(
    ({ side, king, rook }) =>
      stands(board, king, side, 'king') && stands(board, rook, side, 'rook'),
  ).map(({ letter }) => letter);
}

/** Whether a pawn can just have passed over the en-passant square. */
export function isPassedSquare(board: Board, { enPassant, turn }: Fields): boolean {
  const square = parseSquare(enPassant);
  if (!square?.endsWith(turn === 'white' ? '6' : '3')) return false;
  const forward = turn === 'white' ? 1 : -1;
  const pawn = squareAt(fileOf(square), rankOf(square) - forward);
  const origin = squareAt(fileOf(square), rankOf(square) + forward);
  const isPathClear = origin !== undefined && !board.has(origin) && !board.has(square);
  return isPathClear && stands(board, pawn, opponentOf(turn), 'pawn');
}

/** What stands before a FEN in an address, a label or a quotation. */
const LEAD_IN =
  /^(?:https?:\/\/\S*?[/=](?=(?:[kqrbnp1-8]{1,8}\/){7}[kqrbnp1-8]{1,8}(?![\w/]*\/))|fen\b:?\s*|["'“„«])+/i;

/** An address writes a FEN's spaces as `_`, `+` or `%20`, and goes on after it. */
export function bareFen(text: string): string {
  const unescaped = text.trim().replaceAll(/%2F/gi, '/');
  const spaced = unescaped.replace(LEAD_IN, '').replaceAll(/%20|[_+]/g, ' ');
  return spaced.replace(/[?&#"'”“»].*/s, '');
}

/** Forgives spaces, letter case and dashes, and drops the operations of an EPD line. */
export function tidyFen(text: string): string {
  const words = bareFen(text)
    .replace(/[‐-―−]/g, '-')
    .trim()
    .split(/\s+/, FEN_FIELDS);
  const [placement, turn, castling, enPassant, ...rest] = words;
  const counters = rest.some((field) => /^[a-z]/i.test(field))
    ? []
    : rest.map((field) => field.replace(/^-\d*$/, '0'));
  return [placement, turn?.toLowerCase(), castling, enPassant?.toLowerCase(), ...counters]
    .join(' ')
    .trim();
}

/** Refuses an impossible position, and drops the rights that a possible one cannot use. */
export function parseFen(text: string): Result<string, PositionFault> {
  const fen = tidyFen(text);
  if (!FEN.test(fen)) return fail('malformedFen');
  const given = fieldsOf(fen);
  if (!EIGHT_ROWS_OF_EIGHT.test(expand(given.placement))) return fail('malformedFen');

  const board = boardOf(fen);
  const fault = faultOfBoard(board);
  if (fault) return fail(fault);

  const castling = possibleCastling(board).filter((letter) => given.castling.includes(letter));
  const fields: Fields = {
    ...given,
    placement: makePlacement(board),
    castling: castling.join(''),
    enPassant: isPassedSquare(board, given) ? given.enPassant : '-',
  };
  const passed = makeFen({ ...fields, turn: opponentOf(fields.turn), enPassant: '-' });
  return isInCheck(passed) ? fail('waitingSideInCheck') : ok(normalize(makeFen(fields)));
}
