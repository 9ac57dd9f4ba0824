import { Crown } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import {
  FILES,
  fileOf,
  isDark,
  rankOf,
  type Side,
  type Square,
} from '../../../../machines/chess/pieces.ts';
import styles from './Chessboard.module.css';
import type { Man } from './identities.ts';
import { PieceImage } from './PieceImage.tsx';

export interface Way {
  readonly from: Square;
  readonly to: Square;
}

const LAST = FILES.length - 1;
const HALF = 0.5;

/** Column and row on the screen, from the top left. */
function placeOf(square: Square, near: Side): { x: number; y: number } {
  const [file, rank] = [fileOf(square), rankOf(square)];
  return near === 'white' ? { x: file, y: LAST - rank } : { x: LAST - file, y: rank };
}

export function Arrow({ way, near }: { readonly way: Way; readonly near: Side }): ReactNode {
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

export interface CellProps {
  readonly square: Square;
  readonly near: Side;
  readonly name: string;
  readonly isCursor: boolean;
  readonly isSelected: boolean;
  readonly hasMoved: boolean;
  readonly isPremove: boolean;
  readonly isCheck: boolean;
  readonly target: 'move' | 'capture' | undefined;
}

// Squares and pieces take plain values and no handlers, so a move redraws only those it touches.

export const Cell = memo(function Cell(props: CellProps): ReactNode {
  const { square, near, name, isCursor, isSelected, hasMoved, isPremove, isCheck, target } = props;
  const { x, y } = placeOf(square, near);
  return (
    <button
      type="button"
      className={isDark(square) ? styles.dark : styles.light}
      tabIndex={isCursor ? 0 : -1}
      aria-label={name}
      aria-pressed={isSelected}
      data-drop={square}
      data-file={y === LAST ? square.charAt(0) : undefined}
      data-rank={x === 0 ? square.charAt(1) : undefined}
      data-moved={hasMoved || undefined}
      data-premove={isPremove || undefined}
      data-check={isCheck || undefined}
      data-target={target}
    />
  );
});

interface FigureProps {
  readonly man: Man;
  readonly near: Side;
  readonly isTurned: boolean;
  readonly isCrowned: boolean;
  readonly isToppled: boolean;
}

export const Figure = memo(function Figure({
  man,
  near,
  isTurned,
  isCrowned,
  isToppled,
}: FigureProps): ReactNode {
  const { x, y } = placeOf(man.square, near);
  return (
    <span
      className={styles.man}
      style={{ '--x': x, '--y': y }}
      data-travel={man.id}
      data-on={man.square}
      data-turned={isTurned || undefined}
      data-toppled={isToppled || undefined}
    >
      <PieceImage piece={man} />
      {isCrowned && <Crown className={styles.crown} aria-hidden />}
    </span>
  );
});
