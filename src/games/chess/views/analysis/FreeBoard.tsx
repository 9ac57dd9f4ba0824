import { useMemo, useState, type ReactNode } from 'react';
import type { Situation, Way } from '../../../../../machines/chess/board/situation.ts';
import { boardOf, turnOf } from '../../../../../machines/chess/fen.ts';
import {
  boardMoves,
  describe,
  isInCheck,
  legalSans,
} from '../../../../../machines/chess/movegen.ts';
import type { Node } from '../../../../../machines/chess/pgn/tree.ts';
import { kingOf, type Side } from '../../../../../machines/chess/pieces.ts';
import { PlayingBoard } from '../PlayingBoard.tsx';
import { useBoard } from '../useBoard.ts';

interface FreeBoardProps {
  readonly node: Node;
  readonly near: Side;
  readonly best: string | undefined;
  readonly onMove: (san: string) => void;
}

/** Either side moves when it is its turn. With no game behind it, it holds a promoting pawn itself. */
export function FreeBoard({ node, near, best, onMove }: FreeBoardProps): ReactNode {
  const { fen, parent, san } = node;
  const [held, setHeld] = useState<Way & { readonly node: Node }>();
  if (held && held.node !== node) setHeld(undefined);
  const situation = useMemo(
    (): Situation => ({
      fen,
      board: boardOf(fen),
      plies: 0,
      sans: legalSans(fen),
      promotion: held ?? null,
    }),
    [fen, held],
  );
  const running = useBoard(situation, (request) => {
    if (request.type !== 'send') return;
    const { action } = request;
    if (typeof action !== 'string')
      setHeld(action.type === 'beginPromotion' ? { ...action, node } : undefined);
    else if (situation.sans.includes(action)) onMove(action);
  });

  const { board } = situation;
  const marks = {
    lastMove: useMemo(() => parent && describe(parent.fen, san), [parent, san]),
    check: isInCheck(fen) ? kingOf(board, turnOf(fen)) : undefined,
    arrow: boardMoves(fen).find((each) => each.san === best),
  };
  return <PlayingBoard {...{ running, board, near, marks }} />;
}
