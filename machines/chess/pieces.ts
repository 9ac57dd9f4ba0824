export const SIDES = ['white', 'black'] as const;
export const ROLES = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'] as const;
export const PROMOTIONS = ['queen', 'rook', 'bishop', 'knight'] as const;
export const FILES = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'] as const;
export const RANKS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;

export type Side = (typeof SIDES)[number];
export type Role = (typeof ROLES)[number];
export type Square = `${(typeof FILES)[number]}${(typeof RANKS)[number]}`;

export interface Piece {
  readonly side: Side;
  readonly role: Role;
}

export const PIECES: readonly Piece[] = SIDES.flatMap((side) =>
  ROLES.map((role) => ({ side, role })),
);

export type Board = ReadonlyMap<Square, Piece>;

/** In the order of a FEN: a8 to h8, down to a1 to h1. */
export const SQUARES: readonly Square[] = RANKS.toReversed().flatMap((rank) =>
  FILES.map((file) => `${file}${rank}` as const),
);

export const LETTERS = {
  en: { king: 'K', queen: 'Q', rook: 'R', bishop: 'B', knight: 'N', pawn: 'P' },
  de: { king: 'K', queen: 'D', rook: 'T', bishop: 'L', knight: 'S', pawn: 'B' },
} as const;

export const FIGURINES: Readonly<Record<Side, Readonly<Record<Role, string>>>> = {
  white: { king: '♔', queen: '♕', rook: '♖', bishop: '♗', knight: '♘', pawn: '♙' },
  black: { king: '♚', queen: '♛', rook: '♜', bishop: '♝', knight: '♞', pawn: '♟' },
};

export const WORTH: Readonly<Record<Role, number>> = {
  king: 0,
  queen: 9,
  rook: 5,
  bishop: 3,
  knight: 3,
  pawn: 1,
};

export function opponentOf(side: Side): Side {
  return side === 'white' ? 'black' : 'white';
}

export function parseSquare(text: string): Square | undefined {
  return SQUARES.find((square) => square === text);
}

/** From 0 for file a. */
export function fileOf(square: Square): number {
  return square.charCodeAt(0) - FILES[0].charCodeAt(0);
}

/** From 0 for rank 1. */
export function rankOf(square: Square): number {
  return square.charCodeAt(1) - RANKS[0].charCodeAt(0);
}

export function squareAt(file: number, rank: number): Square | undefined {
  const [letter, digit] = [FILES[file], RANKS[rank]];
  return letter && digit && `${letter}${digit}`;
}

export function isDark(square: Square): boolean {
  return (fileOf(square) + rankOf(square)) % 2 === 0;
}

export function roleOfLetter(letter: string): Role | undefined {
  return ROLES.find((role) => LETTERS.en[role] === letter);
}

export function kingOf(board: Board, side: Side): Square | undefined {
  return [...board].find(([, piece]) => piece.role === 'king' && piece.side === side)?.[0];
}
