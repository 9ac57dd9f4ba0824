import { present } from 'spieltisch/core';
import { START_FEN, boardOf, fieldsOf } from './fen.ts';
import { couldMate } from './material.ts';
import { boardMoves, describe, fenAfter, legalSans, type BoardMove } from './movegen.ts';
import { SIDES, type Role, type Side, type Square } from './pieces.ts';
import type { GameResult, Setup } from './setup.ts';

export const REPETITIONS = { claim: 3, automatic: 5 } as const;
export const QUIET_PLIES = { claim: 100, automatic: 150 } as const;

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

export interface PlayedMove extends BoardMove {
  readonly side: Side;
  readonly captured: Role | null;
}

/** A position and, as a chain, the way to it. A move adds a link and a takeback drops one. */
export interface Ply {
  readonly fen: string;
  /** What must be equal for a position to count as repeated. */
  readonly key: string;
  readonly count: number;
  /** The moves that took a piece, oldest first. */
  readonly captures: readonly PlayedMove[];
  readonly last: { readonly move: PlayedMove; readonly before: Ply } | null;
}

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

function keyOf(fen: string): string {
  const { placement, turn, castling, enPassant } = fieldsOf(fen);
  return [placement, turn, castling, enPassant].join(' ');
}

export function setUp({
  fen = START_FEN,
  clock,
  imported,
  takebacks = true,
}: Omit<Setup, 'players'>): Position {
  return {
    ply: { fen, key: keyOf(fen), count: 0, captures: [], last: null },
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
  return fieldsOf(ply.fen).turn;
}

export function quietPlies({ ply }: Position): number {
  return fieldsOf(ply.fen).quietPlies;
}

export function hasNoMove({ ply }: Position): boolean {
  return legalSans(ply.fen).length === 0;
}

export function promotionsBetween({ ply }: Position, { from, to }: PendingPromotion): BoardMove[] {
  return boardMoves(ply.fen).filter(
    (move) => move.promotion !== null && move.from === from && move.to === to,
  );
}

/** While a promotion waits for its piece, no other move is open. */
export function isLegal(position: Position, san: string): boolean {
  if (position.promotion === null) return legalSans(position.ply.fen).includes(san);
  return promotionsBetween(position, position.promotion).some((move) => move.san === san);
}

/** The present ply and those before it that could still repeat, newest first. */
export function reversiblePlies(position: Position): Ply[] {
  const plies = [position.ply];
  const most = Math.min(quietPlies(position), QUIET_PLIES.automatic);
  for (let { last } = position.ply; last && plies.length <= most; { last } = last.before) {
    plies.push(last.before);
  }
  return plies;
}

export function occurrences(position: Position): number {
  return reversiblePlies(position).filter(({ key }) => key === position.ply.key).length;
}

/** The position that a claim is about: after its move, if it names one. Null if that move is illegal or mates. */
export function claimed(position: Position, san: string | undefined): Position | null {
  if (san === undefined) return position;
  return isLegal(position, san) && !san.endsWith('#') ? makeMove(position, san) : null;
}

/** A move that is not worth trying can bring about neither claim. */
export function isClaimNear(position: Position): boolean {
  const keys = reversiblePlies(position).map(({ key }) => key);
  return quietPlies(position) >= QUIET_PLIES.claim - 1 || new Set(keys).size < keys.length;
}

export function hasMatingMaterial({ ply }: Position, side: Side): boolean {
  return couldMate(boardOf(ply.fen), side);
}

export function isDeadPosition(position: Position): boolean {
  const board = boardOf(position.ply.fen);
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
  const before = position.ply;
  const described = describe(before.fen, san);
  // Only en passant captures on an empty square.
  const captured = san.includes('x')
    ? (boardOf(before.fen).get(described.to)?.role ?? 'pawn')
    : null;
  const move = { ...described, side: sideToMove(position), captured };
  const fen = fenAfter(before.fen, move);
  const captures = captured ? [...before.captures, move] : before.captures;
  const ply = { fen, key: keyOf(fen), count: before.count + 1, captures, last: { move, before } };
  return { ...position, ply };
}

/** Leaving an imported line leaves its record too. */
export function takeBack(position: Position): Position {
  return { ...position, ply: present(position.ply.last, 'a move').before, record: null };
}
