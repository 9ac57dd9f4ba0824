import {
  startTransition,
  useMemo,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { pressProps, Travel, useText, type Press } from 'spieltisch/react';
import { pieceWords } from '../../../../machines/chess/messages/pieces.ts';
import {
  SQUARES,
  fileOf,
  parseSquare,
  rankOf,
  squareAt,
  type Board,
  type Side,
  type Square,
} from '../../../../machines/chess/pieces.ts';
import { boardWords } from '../messages/board.ts';
import { Arrow, Cell, Figure, type CellProps, type Way } from './boardParts.tsx';
import styles from './Chessboard.module.css';
import { usePieces } from './identities.ts';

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
  readonly mayLift: (square: Square) => boolean;
  readonly onTap: (square: Square) => void;
  readonly onLift?: (square: Square) => void;
  /** `to` is undefined off the board. */
  readonly onDrop: (from: Square, to: Square | undefined) => void;
  readonly children?: ReactNode;
}

const STEPS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function useSquareName(board: Board, marks: Marks): (square: Square) => string {
  const words = useText(boardWords);
  const pieces = useText(pieceWords);
  return (square) => {
    const piece = board.get(square);
    const parts = [
      square,
      piece ? pieces.piece(piece) : words.empty,
      marks.targets?.includes(square) && words.target,
      square === marks.premove?.to && words.premove,
      square === marks.check && words.inCheck,
      square === marks.crowned && words.crowned,
      square === marks.toppled && words.toppled,
    ];
    return parts.filter(Boolean).join(', ');
  };
}

/** Passes on an event that happened on a square, with that square. */
function onSquare<Event extends SyntheticEvent<HTMLElement>>(
  handle: (square: Square, event: Event) => void,
): (event: Event) => void {
  return (event) => {
    const square =
      event.target instanceof HTMLElement && parseSquare(event.target.dataset.drop ?? '');
    if (square) handle(square, event);
  };
}

export function Chessboard(props: ChessboardProps): ReactNode {
  const {
    board,
    near,
    isFacing = false,
    marks = {},
    mayLift,
    onTap,
    onLift,
    onDrop,
    children,
  } = props;
  const words = useText(boardWords);
  const nameOf = useSquareName(board, marks);
  const men = usePieces(board);
  const layout = useMemo(() => ({ men, near }), [men, near]);
  const [cursor, setCursor] = useState<Square>(near === 'white' ? 'e2' : 'e7');

  function walk(square: Square, event: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const sign = near === 'white' ? 1 : -1;
    const next = squareAt(fileOf(square) + sign * step[0], rankOf(square) + sign * step[1]);
    event.currentTarget.querySelector<HTMLElement>(`[data-drop="${next}"]`)?.focus();
  }

  function press(cell: Element): Press | undefined {
    const square = parseSquare(cell.getAttribute('data-drop') ?? '');
    if (!square) return undefined;
    const tap = { onTap: () => onTap(square) };
    if (!mayLift(square)) return tap;
    return {
      ...tap,
      element: cell.parentElement?.querySelector(`[data-on="${square}"]`),
      onLift: () => onLift?.(square),
      onDrop: (target) => onDrop(square, parseSquare(target ?? '')),
    };
  }

  function targetOn(square: Square): CellProps['target'] {
    if (!marks.targets?.includes(square)) return undefined;
    return board.has(square) ? 'capture' : 'move';
  }

  return (
    <Travel
      role="group"
      aria-label={words.board}
      className={styles.board}
      watch={layout}
      onFocus={onSquare((square) => startTransition(() => setCursor(square)))}
      onKeyDown={onSquare(walk)}
      {...pressProps(press)}
    >
      {(near === 'white' ? SQUARES : SQUARES.toReversed()).map((square) => (
        <Cell
          key={square}
          square={square}
          near={near}
          name={nameOf(square)}
          isCursor={square === cursor}
          isSelected={square === marks.selected}
          hasMoved={square === marks.lastMove?.from || square === marks.lastMove?.to}
          isPremove={square === marks.premove?.from || square === marks.premove?.to}
          isCheck={square === marks.check}
          target={targetOn(square)}
        />
      ))}
      {men.map((man) => (
        <Figure
          key={man.id}
          man={man}
          near={near}
          isTurned={isFacing && man.side !== near}
          isCrowned={man.square === marks.crowned}
          isToppled={man.square === marks.toppled}
        />
      ))}
      {marks.arrow && <Arrow way={marks.arrow} near={near} />}
      {children}
    </Travel>
  );
}
