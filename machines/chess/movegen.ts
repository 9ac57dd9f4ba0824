import { present } from 'spieltisch/core';
import { fieldsOf, gridOf, makeFen, placementOf, type Fields } from './fen.ts';
import { cellOf, type Cell } from './grid.ts';
import { LETTERS, roleOfLetter, SQUARES, type Role, type Square } from './pieces.ts';
import * as steps from './steps.ts';
import type { Aim, Situation, Step } from './steps.ts';

// The legal moves of a FEN, with their names in SAN. It judges nothing else.

export interface BoardMove {
  readonly san: string;
  readonly role: Role;
  readonly from: Square;
  readonly to: Square;
  readonly promotion: Role | null;
}

/** What has been worked out about a position. */
interface Known {
  readonly fen: string;
  readonly situation: Situation;
  /** The legal moves that were found so far, by their SAN. */
  readonly found: Map<string, BoardMove>;
  all?: readonly BoardMove[];
}

const SAN = /^([KQRBN]?)[a-h]?[1-8]?x?([a-h][1-8])(?:=[QRBN])?[+#]?$/;
const HOME_RANK = { white: '1', black: '8' } as const;

/** A chart asks about one position many times in a row. */
let latest: Known | undefined;

function about(fen: string): Known {
  if (latest?.fen === fen) return latest;
  const { placement, turn, castling, enPassant } = fieldsOf(fen);
  const situation = steps.situationOn(gridOf(placement), turn, castling, cellOf(enPassant));
  latest = { fen, situation, found: new Map(), all: undefined };
  return latest;
}

function squareOf(cell: Cell): Square {
  return present(SQUARES[cell], 'a square');
}

/** As much of a piece's square as tells it from the others that could go there. */
function originOf({ role, from, to }: Step, legal: readonly Step[]): string {
  const rivals = legal.filter((step) => step.to === to && step.role === role && step.from !== from);
  if (rivals.length === 0) return '';
  const square = squareOf(from);
  const isOwn = (sign: string): boolean =>
    !rivals.some((rival) => squareOf(rival.from).includes(sign));
  return [square.charAt(0), square.charAt(1)].find(isOwn) ?? square;
}

function sanWithoutCheck(situation: Situation, step: Step, legal: readonly Step[]): string {
  const { role, from, to, promotion } = step;
  if (steps.castlingBy(step)) return to > from ? 'O-O' : 'O-O-O';
  const capture = steps.capturedBy(situation, step) ? 'x' : '';
  if (role !== 'pawn') return LETTERS.en[role] + originOf(step, legal) + capture + squareOf(to);
  const file = capture ? squareOf(from).charAt(0) : '';
  return file + capture + squareOf(to) + (promotion ? `=${LETTERS.en[promotion]}` : '');
}

function checkSign(situation: Situation): string {
  if (!steps.isChecked(situation, situation.turn)) return '';
  return steps.hasLegalStep(situation) ? '+' : '#';
}

/** Finds the legal moves and names them: all, or those with one aim. */
function findMoves({ situation, found }: Known, aim?: Aim): BoardMove[] {
  const legal = steps.legalSteps(situation, aim);
  return legal.map((step) => {
    const { role, from, to, promotion } = step;
    const san = sanWithoutCheck(situation, step, legal) + checkSign(steps.after(situation, step));
    const move = { san, role, from: squareOf(from), to: squareOf(to), promotion };
    found.set(san, move);
    return move;
  });
}

export function boardMoves(fen: string): readonly BoardMove[] {
  const known = about(fen);
  known.all ??= findMoves(known);
  return known.all;
}

export function legalSans(fen: string): readonly string[] {
  return boardMoves(fen).map(({ san }) => san);
}

function aimOf(san: string, { turn }: Situation): Aim {
  if (san.startsWith('O-O')) {
    const file = san.startsWith('O-O-O') ? 'c' : 'g';
    return { role: 'king', to: cellOf(file + HOME_RANK[turn]) };
  }
  const [, letter = '', square] = SAN.exec(san) ?? [];
  return { role: roleOfLetter(letter) ?? 'pawn', to: cellOf(square) };
}

/** The legal move that has exactly this SAN, found without listing the others. */
export function moveNamed(fen: string, san: string): BoardMove | undefined {
  const known = about(fen);
  if (!known.found.has(san)) findMoves(known, aimOf(san, known.situation));
  return known.found.get(san);
}

/** The squares of a move that is known to be legal. */
export function describe(fen: string, san: string): BoardMove {
  return present(moveNamed(fen, san), 'a legal move');
}

export function hasLegalMove(fen: string): boolean {
  return steps.hasLegalStep(about(fen).situation);
}

export function isInCheck(fen: string): boolean {
  const { situation } = about(fen);
  return steps.isChecked(situation, situation.turn);
}

function stepOf({ role, from, to, promotion }: BoardMove): Step {
  return { role, from: cellOf(from), to: cellOf(to), promotion };
}

export function capturedBy(fen: string, move: BoardMove): Role | null {
  return steps.capturedBy(about(fen).situation, stepOf(move));
}

function fenOf(situation: Situation, counters: Pick<Fields, 'quietPlies' | 'moveNumber'>): string {
  const { grid, turn, castling } = situation;
  const { quietPlies, moveNumber } = counters;
  const enPassant = steps.mayTakeEnPassant(situation) ? squareOf(situation.enPassant) : '-';
  const placement = placementOf(grid);
  return makeFen({ placement, turn, castling, enPassant, quietPlies, moveNumber });
}

/** Drops an en-passant square where no such capture is legal. */
export function normalize(fen: string): string {
  return fenOf(about(fen).situation, fieldsOf(fen));
}

export function fenAfter(fen: string, move: BoardMove): string {
  const { turn, quietPlies, moveNumber } = fieldsOf(fen);
  const isQuiet = move.role !== 'pawn' && !capturedBy(fen, move);
  return fenOf(steps.after(about(fen).situation, stepOf(move)), {
    quietPlies: isQuiet ? quietPlies + 1 : 0,
    moveNumber: turn === 'black' ? moveNumber + 1 : moveNumber,
  });
}
