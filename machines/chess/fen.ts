import {
  FILES,
  LETTERS,
  RANKS,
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

/** What must be equal for a position to count as repeated: all but the two counters. */
export function keyOf(fen: string): string {
  return fen.slice(0, fen.lastIndexOf(' ', fen.lastIndexOf(' ') - 1));
}

export function makeFen(fields: Fields): string {
  const { placement, turn, castling, enPassant, quietPlies, moveNumber } = fields;
  return [placement, turn[0], castling || '-', enPassant, quietPlies, moveNumber].join(' ');
}

/** Writes each run of empty squares out as dots. */
export function expand(placement: string): string {
  return placement.replace(/\d/g, (digit) => '.'.repeat(Number(digit)));
}

function letterOf(piece: Piece | undefined): string {
  if (!piece) return '.';
  const letter = LETTERS.en[piece.role];
  return piece.side === 'white' ? letter : letter.toLowerCase();
}

const PIECES_BY_LETTER = new Map(PIECES.map((piece) => [letterOf(piece), piece]));

export function boardOf(fen: string): Board {
  const letters = expand(fieldsOf(fen).placement).replaceAll('/', '');
  const board = new Map<Square, Piece>();
  SQUARES.forEach((square, index) => {
    const piece = PIECES_BY_LETTER.get(letters.charAt(index));
    if (piece) board.set(square, piece);
  });
  return board;
}

export function makePlacement(board: Board): string {
  const rows = RANKS.toReversed().map((rank) =>
    FILES.map((file) => letterOf(board.get(`${file}${rank}`))).join(''),
  );
  return rows.join('/').replace(/\.+/g, (dots) => String(dots.length));
}

/** The number of the move that is due, as a score sheet writes it: `5.` or `5…`. */
export function numberOf(fen: string): string {
  const { moveNumber, turn } = fieldsOf(fen);
  return `${moveNumber}${turn === 'white' ? '.' : '…'}`;
}
