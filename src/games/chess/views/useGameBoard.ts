import { useMemo } from 'react';
import type { BoardProps } from 'spieltisch/react';
import type { Situation } from '../../../../machines/chess/board/situation.ts';
import { boardOf } from '../../../../machines/chess/fen.ts';
import { SIDES } from '../../../../machines/chess/pieces.ts';
import type { Chess } from '../../../../machines/chess/types.ts';
import { useBoard, type RunningBoard } from './useBoard.ts';

function useSituation({
  seen,
  legal,
  seats,
  standing,
  log,
  dropHint,
}: BoardProps<Chess>): Situation {
  const { fen, plies, promotion } = seen;
  const ownSide = seats.length === 1 && !standing ? SIDES[seats[0] ?? 0] : undefined;
  const [entries, hasHint] = [log.length, dropHint !== undefined];
  const board = useMemo(() => boardOf(fen), [fen]);
  return useMemo(() => {
    const sans = legal.filter((move) => move.type === 'move').map(({ san }) => san);
    return { fen, board, plies, sans, ownSide, promotion, entries, hasHint };
  }, [fen, board, plies, legal, ownSide, promotion, entries, hasHint]);
}

/** The board's chart, at a table. */
export function useGameBoard(props: BoardProps<Chess>): RunningBoard {
  return useBoard(useSituation(props), (request) => {
    if (request.type === 'send') props.send(request.action);
    else if (request.type === 'dropHint') props.dropHint?.();
    else if (props.notice?.isRefusal) props.dismissNotice();
  });
}
