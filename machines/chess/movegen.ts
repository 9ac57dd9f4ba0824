import { Chess } from 'chess.js';
import { present } from 'spieltisch/core';
import { boardOf, fieldsOf } from './fen.ts';
import { parseSquare, roleOfLetter, type Role, type Side, type Square } from './pieces.ts';

// The only module that knows chess.js. It gives legal moves, SAN and FEN, and judges nothing else.

export interface BoardMove {
  readonly san: string;
  readonly role: Role;
  readonly from: Square;
  readonly to: Square;
  readonly promotion: Role | null;
}

const CASTLING: Readonly<Record<Side, Readonly<Record<'king' | 'short' | 'long', Square>>>> = {
  white: { king: 'e1', short: 'g1', long: 'c1' },
  black: { king: 'e8', short: 'g8', long: 'c8' },
};

const SAN = /^([KQRBN]?)([a-h]?[1-8]?)x?([a-h][1-8])(?:=([QRBN]))?[+#]?$/;

function load(fen: string): Chess {
  return new Chess(fen, { skipValidation: true });
}

/** A chart asks about one position many times in a row, once for each candidate move. */
function rememberingLast<Value>(compute: (fen: string) => Value): (fen: string) => Value {
  let last: { fen: string; value: Value } | undefined;
  return (fen) => {
    if (last?.fen !== fen) last = { fen, value: compute(fen) };
    return last.value;
  };
}

export const legalSans = rememberingLast((fen): readonly string[] => load(fen).moves());

export const isInCheck = rememberingLast((fen): boolean => load(fen).isCheck());

/** Drops an en-passant square where no such capture is legal. */
export function normalize(fen: string): string {
  return load(fen).fen();
}

export function fenAfter(fen: string, { from, to, promotion }: BoardMove): string {
  const chess = load(fen);
  const letter = promotion === 'knight' ? 'n' : promotion?.charAt(0);
  chess.move({ from, to, promotion: letter });
  return chess.fen();
}

/** The squares of a legal move. chess.js's verbose list has them too, at thirty times the cost. */
export function describe(fen: string, san: string): BoardMove {
  const { turn } = fieldsOf(fen);
  if (san.startsWith('O-O')) {
    const { king, short, long } = CASTLING[turn];
    const to = san.startsWith('O-O-O') ? long : short;
    return { san, role: 'king', from: king, to, promotion: null };
  }
  const [, letter = '', hint = '', target = '', promoted = ''] = present(SAN.exec(san), 'a SAN');
  const role = roleOfLetter(letter) ?? 'pawn';
  const to = present(parseSquare(target), 'a square');
  const origin = role === 'pawn' && hint === '' ? to.charAt(0) : hint;
  const origins = [...cachedBoard(fen)]
    .filter(
      ([square, piece]) => piece.side === turn && piece.role === role && square.includes(origin),
    )
    .map(([square]) => square);
  const reaches = (square: Square): boolean =>
    cachedChess(fen)
      .moves({ square })
      .some((move) => SAN.exec(move)?.[3] === to);
  const from = present(origins.length === 1 ? origins[0] : origins.find(reaches), 'an origin');
  return { san, role, from, to, promotion: roleOfLetter(promoted) ?? null };
}

const cachedBoard = rememberingLast(boardOf);
const cachedChess = rememberingLast(load);

export const boardMoves = rememberingLast((fen): readonly BoardMove[] =>
  legalSans(fen).map((san) => describe(fen, san)),
);
