import type { Snapshot } from './machine.ts';
import { isInCheck, type BoardMove } from './movegen.ts';
import { LETTERS, opponentOf, type Piece, type Side } from './pieces.ts';
import {
  reversiblePlies,
  sideToMove,
  type Ending,
  type PendingPromotion,
  type PlayedMove,
  type Position,
} from './rules.ts';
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

export function coordinatesOf({ from, to, promotion }: BoardMove): string {
  return `${from}${to}${promotion ? LETTERS.en[promotion].toLowerCase() : ''}`;
}

function reversibleLine(position: Position): Observation['reversible'] {
  const [first = position.ply, ...later] = reversiblePlies(position).toReversed();
  const moves = later.flatMap(({ last }) => (last ? [coordinatesOf(last.move)] : []));
  return { fen: first.fen, moves };
}

export function observe(snapshot: Snapshot): Observation {
  const position = snapshot.context;
  const { fen, count, last, captures } = position.ply;
  return {
    fen,
    plies: count,
    turn: sideToMove(position),
    check: isInCheck(fen),
    lastMove: last?.move ?? null,
    captured: captures.flatMap(({ side, captured }) =>
      captured ? [{ side: opponentOf(side), role: captured }] : [],
    ),
    promotion: position.promotion,
    offeredBy: position.offeredBy,
    reversible: reversibleLine(position),
    result: position.result,
    ending: position.ending,
  };
}
