import type { Snapshot } from './machine.ts';
import { isInCheck, type PlayedMove } from './movegen.ts';
import type { Piece, Side } from './pieces.ts';
import { coordinatesOf, fenIn, moveIn, reversibleOf } from './ply.ts';
import { sideToMove, type Ending, type PendingPromotion } from './rules.ts';
import type { GameResult } from './setup.ts';

/** Chess hides nothing, so every viewer sees the same. */
export interface Observation {
  readonly fen: string;
  readonly plies: number;
  readonly turn: Side;
  readonly check: boolean;
  readonly lastMove: PlayedMove | null;
  /** The pieces that were taken, in that order. */
  readonly captured: readonly Piece[];
  readonly promotion: PendingPromotion | null;
  readonly offeredBy: Side | null;
  /** The last position that cannot return, and the moves since in coordinates. */
  readonly reversible: { readonly fen: string; readonly moves: readonly string[] };
  readonly result: GameResult;
  readonly ending: Ending | null;
}

export function observe(snapshot: Snapshot): Observation {
  const position = snapshot.context;
  const { fen, count, last, captured } = position.ply;
  const reversible = reversibleOf(position.ply);
  return {
    fen,
    plies: count,
    turn: sideToMove(position),
    check: isInCheck(fen),
    lastMove: last,
    captured,
    promotion: position.promotion,
    offeredBy: position.offeredBy,
    reversible: {
      fen: reversible[0] ? fenIn(reversible[0]) : fen,
      moves: reversible.map(moveIn).map(coordinatesOf),
    },
    result: position.result,
    ending: position.ending,
  };
}
