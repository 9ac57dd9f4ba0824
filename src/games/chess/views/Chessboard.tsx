import { useState, type ReactNode } from 'react';
import { pressProps, useLanguage, type Press } from 'spieltisch/react';
import type { Way } from '../../../../machines/chess/board/situation.ts';
import {
  SQUARES,
  parseSquare,
  type Board,
  type Side,
  type Square,
} from '../../../../machines/chess/pieces.ts';
import { boardWords } from '../messages/board.ts';
import { Arrow, Cell, MovingPiece } from './boardParts.tsx';
import styles from './Chessboard.module.css';
import { createTracker } from './tracking.ts';
import { useSquareKeys } from './useSquareKeys.ts';

export interface Marks {
  readonly selected?: Square;
  readonly targets?: readonly Square[];
  readonly lastMove?: Way | null;
  readonly premove?: Way;
  readonly check?: Square;
  readonly arrow?: Way;
  readonly crowned?: Square;
  readonly toppled?: Square;
}

/** It knows no rules. It is told what to mark, and tells what was tapped or dragged. */
export interface ChessboardProps {
  readonly board: Board;
  /** The side at the bottom. */
  readonly near: Side;
  /** Whether the far side's pieces face a player across the table. */
  readonly isFacing?: boolean;
  readonly marks?: Marks;
  readonly mayLift?: (square: Square) => boolean;
  readonly onTap?: (square: Square) => void;
  readonly onLift?: (square: Square) => void;
  /** `to` is undefined off the board. */
  readonly onDrop?: (from: Square, to: Square | undefined) => void;
  readonly children?: ReactNode;
}

const ENDS = ['from', 'to'] as const;
const KING_MARKS = ['crowned', 'toppled'] as const;

export function Chessboard(props: ChessboardProps): ReactNode {
  const { board, near, isFacing = false, marks = {}, mayLift, onTap, onLift, onDrop } = props;
  const language = useLanguage();
  const [track] = useState(createTracker);
  const pieces = track(board);
  const [dropped, setDropped] = useState<{ id?: number; square?: Square }>();
  const [cursor, keys] = useSquareKeys(near);

  function drop(from: Square, to: Square | undefined): void {
    setDropped({
      id: pieces.find(({ square }) => square === from)?.id,
      square: to === from ? undefined : to,
    });
    onDrop?.(from, to);
  }

  function press(cell: Element): Press | undefined {
    const square = parseSquare(cell.getAttribute('data-drop') ?? '');
    if (!square) return undefined;
    const tap = { onTap: () => onTap?.(square) };
    if (!mayLift?.(square)) return tap;
    return {
      ...tap,
      element: cell.parentElement?.querySelector(`[data-on="${square}"]`),
      onLift: () => onLift?.(square),
      onDrop: (target) => drop(square, parseSquare(target ?? '')),
    };
  }

  return (
    <div
      role="group"
      aria-label={boardWords[language].board}
      className={styles.board}
      tabIndex={-1}
      {...keys}
      {...pressProps(press)}
    >
      {(near === 'white' ? SQUARES : SQUARES.toReversed()).map((square) => (
        <Cell
          key={square}
          square={square}
          near={near}
          piece={board.get(square)}
          language={language}
          isCursor={square === cursor}
          isSelected={square === marks.selected}
          isTarget={marks.targets?.includes(square) ?? false}
          hasMoved={square === marks.lastMove?.from || square === marks.lastMove?.to}
          isCheck={square === marks.check}
          premove={marks.premove && ENDS.find((end) => square === marks.premove?.[end])}
          kingMark={marks.crowned && KING_MARKS.find((kingMark) => square === marks[kingMark])}
        />
      ))}
      {pieces.map((piece) => (
        <MovingPiece
          key={piece.id}
          piece={piece}
          near={near}
          isTurned={isFacing && piece.side !== near}
          isCrowned={piece.square === marks.crowned}
          isToppled={piece.square === marks.toppled}
          hasMoved={piece.square === marks.lastMove?.to}
          wasDropped={piece.id === dropped?.id && piece.square === dropped.square}
        />
      ))}
      {marks.arrow && <Arrow way={marks.arrow} near={near} />}
      {props.children}
    </div>
  );
}
