import type { Grid } from './grid.ts';
import {
  FILES,
  LETTERS,
  SQUARES,
  PIECES,
  type Board,
  type Piece,
  type Side,
  type Square,
} from './pieces.ts';

// Reading and writing the fields of a FEN that is known to be well formed.

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

export interface Fields {
  readonly placement: string;
  readonly turn: Side;
  readonly castling: string;
  readonly enPassant: string;
  /** Plies since the last capture or pawn move. */
  readonly quietPlies: number;
  readonly moveNumber: number;
}

export function fieldsOf(fen: string): Fields {
  const [placement = '', turn, castling = '-', enPassant = '-', quiet = '0', number = '1'] =
    fen.split(' ');
  return {
    placement,
    turn: turn === 'b' ? 'black' : 'white',
    castling,
    enPassant,
    quietPlies: Number(quiet),
    moveNumber: Math.max(1, Number(number)),
  };
}

/** Every guard asks this, so it does not take the whole FEN apart. */
export function turnOf(fen: string): Side {
  return fen.charAt(fen.indexOf(' ') + 1) === 'b' ? 'black' : 'white';
}

export function makeFen(fields: Fields): string {
  const { placement, turn, castling, enPassant, quietPlies, moveNumber } = fields;
  return [placement, turn[0], castling || '-', enPassant, quietPlies, moveNumber].join(' ');
}

/** What must be equal for a position to count as repeated: all but the two counters. */
export function keyOf(fen: string): string {
  return fen.slice(0, fen.lastIndexOf(' ', fen.lastIndexOf(' ') - 1));
}

/** Writes each run of empty squares out as dots. */
export function expand(placement: string): string {
  return placement.replace(/\d/g, (digit) => '.'.repeat(Number(digit)));
}

function letterOf({ side, role }: Piece): string {
  const letter = LETTERS.en[role];
  return side === 'white' ? letter : letter.toLowerCase();
}

const PIECES_BY_LETTER = new Map(PIECES.map((piece) => [letterOf(piece), piece]));
const EMPTY_GRID: Grid = SQUARES.map(() => undefined);

export function gridOf(placement: string): Grid {
  const grid = EMPTY_GRID.slice();
  let cell = 0;
  for (const sign of placement) {
    const piece = PIECES_BY_LETTER.get(sign);
    if (piece) grid[cell++] = piece;
    else if (sign !== '/') cell += Number(sign);
  }
  return grid;
}

export function placementOf(grid: Grid): string {
  let placement = '';
  let gap = 0;
  grid.forEach((piece, cell) => {
    const endsRow = (cell + 1) % FILES.length === 0;
    if (!piece) gap++;
    if (gap > 0 && (piece || endsRow)) {
      placement += gap;
      gap = 0;
    }
    if (piece) placement += letterOf(piece);
    if (endsRow && cell + 1 < grid.length) placement += '/';
  });
  return placement;
}

export function boardOf(fen: string): Board {
  const grid = gridOf(fieldsOf(fen).placement);
  const board = new Map<Square, Piece>();
  SQUARES.forEach((square, cell) => {
    const piece = grid[cell];
    if (piece) board.set(square, piece);
  });
  return board;
}

export function makePlacement(board: Board): string {
  return placementOf(SQUARES.map((square) => board.get(square)));
}

/** The number of the move that is due, as a score sheet writes it: `5.` or `5…`. */
export function numberOf(fen: string): string {
  const { moveNumber, turn } = fieldsOf(fen);
  return `${moveNumber}${turn === 'white' ? '.' : '…'}`;
}
