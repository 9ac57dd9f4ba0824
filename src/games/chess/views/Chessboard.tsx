import { Crown } from 'lucide-react';
import { useMemo, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import {
  FILES,
  SQUARES,
  fileOf,
  isDark,
  parseSquare,
  rankOf,
  squareAt,
  type Board,
  type Side,
  type Square,
} from '../../../../machines/chess/pieces.ts';
import { beginDrag } from '../../../ui/drag.ts';
import { useText } from '../../../ui/settings.ts';
import { Travel } from '../../../ui/Travel.tsx';
import { boardWords } from '../messages/board.ts';
import { pieceWords } from '../messages/pieces.ts';
import styles from './Chessboard.module.css';
import { useMen } from './identities.ts';
import { PieceImage } from './PieceImage.tsx';

interface Way {
  readonly from: Square;
  readonly to: Square;
}

export interface Marks {
  readonly selected?: Square;
  readonly targets?: readonly Square[];
  readonly lastMove?: Way | null;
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

const LAST = FILES.length - 1;
const HALF = 0.5;
const STEPS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Column and row on the screen, from the top left. */
export function placeOf(square: Square, near: Side): { x: number; y: number } {
  const [file, rank] = [fileOf(square), rankOf(square)];
  return near === 'white' ? { x: file, y: LAST - rank } : { x: LAST - file, y: rank };
}

function Arrow({ way, near }: { readonly way: Way; readonly near: Side }): ReactNode {
  const [from, to] = [placeOf(way.from, near), placeOf(way.to, near)];
  return (
    <svg
      className={styles.arrow}
      viewBox={`${-HALF} ${-HALF} ${FILES.length} ${FILES.length}`}
      aria-hidden
      data-arrow={way.from + way.to}
    >
      <marker id="hint-head" markerWidth="3" markerHeight="3" refX="1.6" refY="1.5" orient="auto">
        <path d="M0 0 2.6 1.5 0 3z" />
      </marker>
      <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} markerEnd="url(#hint-head)" />
    </svg>
  );
}

function useSquareName(board: Board, marks: Marks): (square: Square) => string {
  const words = useText(boardWords);
  const pieces = useText(pieceWords);
  return (square) => {
    const piece = board.get(square);
    const parts = [
      square,
      piece ? pieces.piece(piece) : words.empty,
      marks.targets?.includes(square) && words.target,
      square === marks.check && words.inCheck,
      square === marks.crowned && words.crowned,
      square === marks.toppled && words.toppled,
    ];
    return parts.filter(Boolean).join(', ');
  };
}

export function Chessboard(props: ChessboardProps): ReactNode {
  const { board, near, isFacing, marks = {}, mayLift, onTap, onLift, onDrop, children } = props;
  const words = useText(boardWords);
  const nameOf = useSquareName(board, marks);
  const men = useMen(board);
  const layout = useMemo(() => ({ men, near }), [men, near]);
  const [cursor, setCursor] = useState<Square>(near === 'white' ? 'e2' : 'e7');

  function walk(event: KeyboardEvent<HTMLElement>, square: Square): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const sign = near === 'white' ? 1 : -1;
    const next = squareAt(fileOf(square) + sign * step[0], rankOf(square) + sign * step[1]);
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-drop="${next}"]`)?.focus();
  }

  function press(event: PointerEvent<HTMLElement>, square: Square): void {
    if (!mayLift(square)) return;
    beginDrag(event, {
      element: event.currentTarget.parentElement?.querySelector(`[data-on="${square}"]`),
      onLift: () => onLift?.(square),
      onDrop: (target) => onDrop(square, parseSquare(target ?? '')),
    });
  }

  return (
    <Travel role="group" aria-label={words.board} className={styles.board} watch={layout}>
      {(near === 'white' ? SQUARES : SQUARES.toReversed()).map((square) => {
        const { x, y } = placeOf(square, near);
        const target = board.has(square) ? 'capture' : 'move';
        return (
          <button
            key={square}
            type="button"
            className={isDark(square) ? styles.dark : styles.light}
            tabIndex={square === cursor ? 0 : -1}
            aria-label={nameOf(square)}
            aria-pressed={square === marks.selected}
            data-drop={square}
            data-file={y === LAST ? square.charAt(0) : undefined}
            data-rank={x === 0 ? square.charAt(1) : undefined}
            data-moved={
              square === marks.lastMove?.from || square === marks.lastMove?.to || undefined
            }
            data-check={square === marks.check || undefined}
            data-target={marks.targets?.includes(square) ? target : undefined}
            onClick={() => onTap(square)}
            onFocus={() => setCursor(square)}
            onKeyDown={(event) => walk(event, square)}
            onPointerDown={(event) => press(event, square)}
          />
        );
      })}
      {men.map((man) => {
        const { x, y } = placeOf(man.square, near);
        return (
          <span
            key={man.id}
            className={styles.man}
            style={{ '--x': x, '--y': y }}
            data-travel={man.id}
            data-on={man.square}
            data-turned={(isFacing && man.side !== near) || undefined}
            data-toppled={man.square === marks.toppled || undefined}
          >
            <PieceImage piece={man} />
            {man.square === marks.crowned && <Crown className={styles.crown} aria-hidden />}
          </span>
        );
      })}
      {marks.arrow && <Arrow way={marks.arrow} near={near} />}
      {children}
    </Travel>
  );
}
