import { START_FEN, boardOf, fieldsOf, keyOf, turnOf } from './fen.ts';
import { couldMate } from './material.ts';
import { hasLegalMove, isLegalSan, promotionsIn, type BoardMove } from './movegen.ts';
import { SIDES, type Side, type Square } from './pieces.ts';
import {
  fenIn,
  firstPly,
  plyAfter,
  plyBefore,
  QUIET_PLIES,
  reversibleOf,
  type Ply,
} from './ply.ts';
import type { GameResult, Setup } from './setup.ts';

export const REPETITIONS = { claim: 3, automatic: 5 } as const;

/** With one of these on the board, somebody could mate. */
const PAWN_ROOK_OR_QUEEN = /[prq]/i;

export type Ending =
  | 'checkmate'
  | 'stalemate'
  | 'insufficientMaterial'
  | 'repetition'
  | 'fiftyMoves'
  | 'agreement'
  | 'resignation'
  | 'timeout'
  | 'recorded';

export interface PendingPromotion {
  readonly from: Square;
  readonly to: Square;
}

/** The chart's context. */
export interface Position {
  readonly ply: Ply;
  readonly promotion: PendingPromotion | null;
  readonly offeredBy: Side | null;
  readonly hasClock: boolean;
  readonly allowsTakebacks: boolean;
  /** Where an imported game's file ends, and with what result. */
  readonly record: { readonly plies: number; readonly result: GameResult } | null;
  readonly result: GameResult;
  readonly ending: Ending | null;
}

export function setUp({
  fen = START_FEN,
  clock,
  imported,
  takebacks = true,
}: Omit<Setup, 'players'>): Position {
  return {
    ply: firstPly(fen),
    promotion: null,
    offeredBy: null,
    hasClock: clock !== undefined,
    allowsTakebacks: takebacks,
    record: imported ? { plies: imported.plies, result: imported.result } : null,
    result: '*',
    ending: null,
  };
}

// Questions about a position: the chart's guards.

export function sideToMove({ ply }: Position): Side {
  return turnOf(ply.fen);
}

export function quietPlies({ ply }: Position): number {
  return fieldsOf(ply.fen).quietPlies;
}

export function hasNoMove({ ply }: Position): boolean {
  return !hasLegalMove(ply.fen);
}

export function promotionsBetween({ ply }: Position, { from, to }: PendingPromotion): BoardMove[] {
  return promotionsIn(ply.fen).filter((move) => move.from === from && move.to === to);
}

/** While a promotion waits for its piece, no other move is open. */
export function isLegal(position: Position, san: string): boolean {
  if (position.promotion === null) return isLegalSan(position.ply.fen, san);
  return promotionsBetween(position, position.promotion).some((move) => move.san === san);
}

export function occurrences({ ply }: Position): number {
  const key = keyOf(ply.fen);
  return 1 + reversibleOf(ply).filter((row) => keyOf(fenIn(row)) === key).length;
}

export function hasMatingMaterial({ ply }: Position, side: Side): boolean {
  return couldMate(boardOf(ply.fen), side);
}

export function isDeadPosition({ ply }: Position): boolean {
  if (PAWN_ROOK_OR_QUEEN.test(fieldsOf(ply.fen).placement)) return false;
  const board = boardOf(ply.fen);
  return !SIDES.some((side) => couldMate(board, side));
}

export function isInsideRecord({ ply, record }: Position): boolean {
  return record !== null && ply.count < record.plies;
}

/** A file's draw that the board shows too keeps the board's reason. */
export function doesRecordDecide(position: Position): boolean {
  const { ply, record } = position;
  if (record === null || ply.count !== record.plies || record.result === '*') return false;
  const isDrawnAnyway =
    isDeadPosition(position) ||
    occurrences(position) >= REPETITIONS.automatic ||
    quietPlies(position) >= QUIET_PLIES.automatic;
  return record.result !== '1/2-1/2' || !isDrawnAnyway;
}

// Changes to a position: the chart's actions.

export function makeMove(position: Position, san: string): Position {
  return { ...position, ply: plyAfter(position.ply, san) };
}

/** Leaving an imported line leaves its record too. */
export function takeBack(position: Position): Position {
  return { ...position, ply: plyBefore(position.ply), record: null };
}
