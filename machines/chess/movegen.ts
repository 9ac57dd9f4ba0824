import { Chess, type Move } from 'chess.js';
import { required } from 'spieltisch/core';
import { turnOf } from './fen.ts';
import { parseSquare, roleOfLetter, SQUARES, type Role, type Side, type Square } from './pieces.ts';

// The only module that knows chess.js. It gives legal moves, SAN and FEN, and judges nothing else.
// A chart asks about one position many times in a row, so the latest answers are kept.

export interface BoardMove {
  readonly san: string;
  readonly role: Role;
  readonly from: Square;
  readonly to: Square;
  readonly promotion: Role | null;
}

export interface PlayedMove extends BoardMove {
  readonly side: Side;
  readonly captured: Role | null;
}

const CASTLING: Readonly<Record<Side, Readonly<Record<'king' | 'short' | 'long', Square>>>> = {
  white: { king: 'e1', short: 'g1', long: 'c1' },
  black: { king: 'e8', short: 'g8', long: 'c8' },
};

const SYMBOLS = { king: 'k', queen: 'q', rook: 'r', bishop: 'b', knight: 'n', pawn: 'p' } as const;
const SAN = /^([KQRBN]?)([a-h]?[1-8]?)x?([a-h][1-8])(?:=([QRBN]))?[+#]?$/;
const CASTLING_SAN = /^O-O(-O)?[+#]?$/;

let loaded: { fen: string; chess: Chess } | undefined;
let listed: { fen: string; sans: readonly string[]; moves?: readonly BoardMove[] } | undefined;
let made: Move | undefined;

function load(fen: string): Chess {
  if (loaded?.fen !== fen) loaded = { fen, chess: new Chess(fen, { skipValidation: true }) };
  return loaded.chess;
}

function list(fen: string): NonNullable<typeof listed> {
  if (listed?.fen !== fen) listed = { fen, sans: load(fen).moves() };
  return listed;
}

export function legalSans(fen: string): readonly string[] {
  return list(fen).sans;
}

export function boardMoves(fen: string): readonly BoardMove[] {
  const known = list(fen);
  known.moves ??= known.sans.map((san) => describe(fen, san));
  return known.moves;
}

/** Most positions have none, so no other move is described. */
export function promotionsIn(fen: string): BoardMove[] {
  return legalSans(fen)
    .filter((san) => san.includes('='))
    .map((san) => describe(fen, san));
}

export function hasLegalMove(fen: string): boolean {
  const chess = load(fen);
  return SQUARES.some((square) => chess.moves({ square }).length > 0);
}

export function isInCheck(fen: string): boolean {
  return load(fen).isCheck();
}

/** Drops an en-passant square where no such capture is legal. */
export function normalize(fen: string): string {
  return load(fen).fen();
}

/** Throws if the move is illegal. Otherwise the position after it is left loaded. */
function make(fen: string, san: string): Move {
  if (made?.before === fen && made.san === san) return made;
  const chess = load(fen);
  made = chess.move(san, { strict: true });
  loaded = { fen: made.after, chess };
  return made;
}

export function fenAfter(fen: string, san: string): string {
  return make(fen, san).after;
}

/** Whether a legal move has exactly this SAN. Trying it costs less than listing all moves. */
export function isLegalSan(fen: string, san: string): boolean {
  if (listed?.fen === fen) return listed.sans.includes(san);
  if (!SAN.test(san) && !CASTLING_SAN.test(san)) return false;
  try {
    return make(fen, san).san === san;
  } catch {
    return false;
  }
}

function roleOf(symbol = ''): Role | null {
  return roleOfLetter(symbol.toUpperCase()) ?? null;
}

export function playedMove(fen: string, san: string): PlayedMove {
  const { piece, from, to, promotion, captured } = make(fen, san);
  const role = required(roleOf(piece), 'a role');
  const side = turnOf(fen);
  return { san, role, from, to, promotion: roleOf(promotion), side, captured: roleOf(captured) };
}

/** The squares of a legal move. chess.js's verbose list has them too, at thirty times the cost. */
export function describe(fen: string, san: string): BoardMove {
  if (CASTLING_SAN.test(san)) {
    const { king, short, long } = CASTLING[turnOf(fen)];
    const to = san.startsWith('O-O-O') ? long : short;
    return { san, role: 'king', from: king, to, promotion: null };
  }
  const [, letter = '', hint = '', target = '', promoted] = required(SAN.exec(san), 'a SAN');
  const role = roleOf(letter) ?? 'pawn';
  const to = required(parseSquare(target), 'a square');
  const origin = role === 'pawn' && hint === '' ? to.charAt(0) : hint;
  const chess = load(fen);
  const origins = chess
    .findPiece({ type: SYMBOLS[role], color: chess.turn() })
    .filter((square) => square.includes(origin));
  const reaches = (square: Square): boolean =>
    chess.moves({ square }).some((move) => SAN.exec(move)?.[3] === to);
  const from = required(origins.length === 1 ? origins[0] : origins.find(reaches), 'an origin');
  return { san, role, from, to, promotion: roleOf(promoted) };
}
