import { excerpt, fail, ok, type Result } from 'spieltisch/core';
import { boardOf, fieldsOf, numberOf } from './fen.ts';
import { CHECK_SIGNS, splitMarks } from './marks.ts';
import { boardMoves, isInCheck, isLegalSan, type BoardMove } from './movegen.ts';
import { FIGURINES, FILES, LETTERS, ROLES, SIDES, type Role, type Square } from './pieces.ts';

// Finds the one legal move that a text can mean. It never settles for a likely one.

export type Unreadable =
  | { readonly type: 'notAMove' | 'needsPromotionPiece'; readonly text: string }
  | {
      readonly type: 'illegalMove';
      readonly text: string;
      /** As a score sheet writes it: `5.` or `5…`. */
      readonly number: string;
      readonly inCheck: boolean;
    }
  | { readonly type: 'ambiguous'; readonly text: string; readonly candidates: readonly string[] };

interface Reading {
  /** Undefined for coordinates, which name no piece. */
  readonly role: Role | undefined;
  readonly from: string;
  readonly to: string;
  readonly promotion: Role | undefined;
}

const MAX_LENGTH = 24;
const CASTLING = /^[o0]-?[o0](-?[o0])?$/i;
const SQUARES_AND_PROMOTION = /^([a-h]?[1-8]?)[-x:]?([a-h][1-8]):?(?:[=/(]?([qrbndtls])\)?)?$/;
const CHECKS_AT_END = new RegExp(`[${CHECK_SIGNS}]+$`);
const COORDINATES = /^[a-h][1-8][-x:]?[a-h][1-8]/;

/** B is the English bishop, not the German pawn, which has no letter in a move. */
function roleOf(letter: string): Role | undefined {
  const upper = letter.toUpperCase();
  const english = ROLES.find((role) => LETTERS.en[role] === upper);
  return english ?? ROLES.find((role) => LETTERS.de[role] === upper);
}

function letterOfFigurine(figurine: string): string {
  const role = ROLES.find((name) => SIDES.some((side) => FIGURINES[side][name] === figurine));
  return role ? LETTERS.en[role] : figurine;
}

function tidy(text: string): string {
  const joined = text.replace(/[\s\uFE0E\uFE0F]/g, '').replace(/e\.?p\.?(?![a-z\d])/i, '');
  return splitMarks(joined)
    .move.replace(CHECKS_AT_END, '')
    .replace(/[♔-♟]/g, letterOfFigurine)
    .replace(/[‐-―−]/g, '-')
    .replace(/[×⨯✕✖]/g, 'x');
}

function read(role: Role | undefined, rest: string): Reading[] {
  const found = SQUARES_AND_PROMOTION.exec(rest.toLowerCase());
  if (!found) return [];
  const [, from = '', to = '', promoted = ''] = found;
  // A pawn that names no file goes straight ahead. It is never taken for a capture.
  const isPush = role === 'pawn' && from === '';
  return [{ role, from: isPush ? to.charAt(0) : from, to, promotion: roleOf(promoted) }];
}

function hasPawnThatCouldCapture(fen: string, { from, to }: Reading): boolean {
  const { turn } = fieldsOf(fen);
  const origin = `${from}${Number(to.charAt(1)) + (turn === 'white' ? -1 : 1)}`;
  const fileIndex = (square: string): number => FILES.findIndex((file) => square.startsWith(file));
  const isNeighbour = Math.abs(fileIndex(from) - fileIndex(to)) === 1;
  const pawns = [...boardOf(fen)].filter(([, { side, role }]) => side === turn && role === 'pawn');
  return isNeighbour && pawns.some(([square]) => square === origin);
}

/** `b` and `d` are files as well as pieces, so a text can have two readings. */
function readings(text: string): { asPawn: Reading[]; asPiece: Reading[] } {
  const isCapitalMeant = /^[A-Z].*[a-h]/.test(text) && roleOf(text.charAt(0)) !== undefined;
  if (!isCapitalMeant && COORDINATES.test(text.toLowerCase())) {
    return { asPawn: [], asPiece: read(undefined, text) };
  }
  const role = roleOf(text.charAt(0));
  const asPawn = isCapitalMeant || !/^[a-h]/i.test(text) ? [] : read('pawn', text);
  const isFileTwice = /^([a-h])\1/i.test(text);
  return { asPawn: isFileTwice ? [] : asPawn, asPiece: role ? read(role, text.slice(1)) : [] };
}

/** Castling can also be asked for by taking the king to its rook. */
function rookSquareOf({ san, from }: BoardMove): string | undefined {
  if (!san.startsWith('O-O')) return undefined;
  return from.replace('e', san.startsWith('O-O-O') ? 'a' : 'h');
}

function leadsTo(move: BoardMove, square: string): boolean {
  return move.to === square || rookSquareOf(move) === square;
}

/** The legal moves that a piece's way from square to square can mean. A promotion has four. */
export function movesBetween(fen: string, from: Square, to: Square): BoardMove[] {
  return boardMoves(fen).filter((move) => move.from === from && leadsTo(move, to));
}

function fits(move: BoardMove, { role, from, to, promotion }: Reading): boolean {
  const isCastling = move.san.startsWith('O');
  if (role !== undefined && move.role !== role) return false;
  if (isCastling && from.length < 2) return false;
  if (promotion !== undefined && move.promotion !== promotion) return false;
  return leadsTo(move, to) && move.from.includes(from);
}

function findMoves(text: string, fen: string): BoardMove[] | undefined {
  const castling = CASTLING.exec(text);
  if (castling) {
    const san = castling[1] ? 'O-O-O' : 'O-O';
    return boardMoves(fen).filter((move) => tidy(move.san) === san);
  }
  const { asPawn, asPiece } = readings(text);
  if (asPawn.length + asPiece.length === 0) return undefined;
  const claimsCapture = /[x:]/i.test(text);
  const matching = (options: readonly Reading[]): BoardMove[] =>
    boardMoves(fen).filter(
      (move) =>
        (!claimsCapture || move.san.includes('x')) &&
        options.some((reading) => fits(move, reading)),
    );
  const byPawn = matching(asPawn);
  const byPiece = matching(asPiece);
  // With a pawn in place, `bxc3` is that pawn's capture, legal or not, and never the bishop's.
  const isPawnInPlace = asPawn.some((reading) => hasPawnThatCouldCapture(fen, reading));
  const isPawnPinned = byPawn.length === 0 && byPiece.some(({ san }) => san.includes('x'));
  return isPawnInPlace && (/^[a-h]x/.test(text) || isPawnPinned) ? byPawn : [...byPawn, ...byPiece];
}

/** Reads English or German SAN, figurines or coordinates, and gives English SAN. */
export function parseBoardMove(input: string, fen: string): Result<string, Unreadable> {
  if (isLegalSan(fen, input)) return ok(input);
  const text = excerpt(input);
  const moves = input.length > MAX_LENGTH ? undefined : findMoves(tidy(input), fen);
  if (!moves) return fail({ type: 'notAMove', text });

  const [first, ...others] = moves;
  if (!first)
    return fail({ type: 'illegalMove', text, number: numberOf(fen), inCheck: isInCheck(fen) });
  if (others.length === 0) return ok(first.san);
  if (others.every(({ from }) => from === first.from)) {
    return fail({ type: 'needsPromotionPiece', text });
  }
  return fail({ type: 'ambiguous', text, candidates: moves.map(({ san }) => san) });
}

export function inLetters(san: string, language: keyof typeof LETTERS): string {
  // German writes castling with zeros.
  if (language === 'de' && san.startsWith('O-O')) return san.replaceAll('O', '0');
  return san.replace(/[QRBN]/g, (letter) => LETTERS[language][roleOf(letter) ?? 'pawn']);
}
