import type { ReactNode } from 'react';
import { useKeys } from 'spieltisch/react';
import { mayLift, movesAlong, targetsOf } from '../../../../machines/chess/board/situation.ts';
import { turnOf } from '../../../../machines/chess/fen.ts';
import { Chessboard, type ChessboardProps } from './Chessboard.tsx';
import { PromotionPicker } from './PromotionPicker.tsx';
import type { RunningBoard } from './useBoard.ts';

interface PlayingBoardProps extends Pick<ChessboardProps, 'board' | 'near' | 'isFacing' | 'marks'> {
  readonly running: RunningBoard;
}

/** Shows the state of the board's chart, and sends it every tap and drag. */
export function PlayingBoard({ running, marks, ...props }: PlayingBoardProps): ReactNode {
  const { situation, selected, premove, promotion, ply, send } = running;
  const targets = selected && targetsOf(situation, selected);
  const cancel = (): void => send({ type: 'cancel' });
  // A position that is only shown has none.
  const promotions = promotion ? movesAlong(situation, promotion) : [];
  useKeys({ escape: (selected ?? premove ?? promotion) && cancel });

  return (
    <Chessboard
      {...props}
      marks={{ ...marks, selected, targets, premove }}
      mayLift={(square) =>
        ply === undefined ? mayLift(situation, square) : props.board.has(square)
      }
      onTap={(square) => send({ type: 'tap', square })}
      onLift={(square) => send({ type: 'lift', square })}
      onDrop={(_, square) => (square ? send({ type: 'drop', square }) : cancel())}
    >
      {promotion && promotions.length > 0 && (
        <PromotionPicker
          side={turnOf(situation.fen)}
          moves={promotions}
          onChoose={(san) => send({ type: 'choose', san })}
          onCancel={cancel}
        />
      )}
    </Chessboard>
  );
}
