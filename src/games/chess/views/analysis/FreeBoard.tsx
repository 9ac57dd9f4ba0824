import { useMemo, useState, type ReactNode } from 'react';
import { boardOf, fieldsOf } from '../../../../../machines/chess/fen.ts';
import {
  boardMoves,
  describe,
  isInCheck,
  type BoardMove,
} from '../../../../../machines/chess/movegen.ts';
import type { Node } from '../../../../../machines/chess/pgn/tree.ts';
import { kingOf, type Side, type Square } from '../../../../../machines/chess/pieces.ts';
import { movesBetween } from '../../../../../machines/chess/san.ts';
import { Chessboard } from '../Chessboard.tsx';
import { PromotionPicker } from '../PromotionPicker.tsx';

interface FreeBoardProps {
  readonly node: Node;
  readonly near: Side;
  readonly best: string | undefined;
  readonly onMove: (san: string) => void;
}

/** Either side moves when it is its turn. */
export function FreeBoard({
  node: { fen, parent, san },
  near,
  best,
  onMove,
}: FreeBoardProps): ReactNode {
  const [held, setHeld] = useState<{ fen: string; from: Square; promotions?: BoardMove[] }>();
  const board = useMemo(() => boardOf(fen), [fen]);
  const lastMove = useMemo(() => parent && describe(parent.fen, san), [parent, san]);
  const { from: selected, promotions } = held?.fen === fen ? held : {};
  const { turn } = fieldsOf(fen);
  const mayLift = (square: Square): boolean => board.get(square)?.side === turn;
  const movesFrom = (from: Square | undefined): BoardMove[] =>
    boardMoves(fen).filter((each) => each.from === from);

  function move(chosen: string): void {
    setHeld(undefined);
    onMove(chosen);
  }

  function go(from: Square | undefined, to: Square | undefined): void {
    const moves = from && to ? movesBetween(fen, from, to) : [];
    if (from && moves.length > 1) return setHeld({ fen, from, promotions: moves });
    setHeld(!moves[0] && to && to !== from && mayLift(to) ? { fen, from: to } : undefined);
    if (moves[0]) onMove(moves[0].san);
  }

  const marks = {
    selected,
    lastMove,
    targets: movesFrom(selected).map(({ to }) => to),
    check: isInCheck(fen) ? kingOf(board, turn) : undefined,
    arrow: boardMoves(fen).find((each) => each.san === best),
  };
  return (
    <Chessboard
      {...{ board, near, marks, mayLift }}
      onTap={(square) => go(selected, square)}
      onLift={(from) => setHeld({ fen, from })}
      onDrop={go}
    >
      {promotions && (
        <PromotionPicker
          side={turn}
          moves={promotions}
          onChoose={move}
          onCancel={() => setHeld(undefined)}
        />
      )}
    </Chessboard>
  );
}
