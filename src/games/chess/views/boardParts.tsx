import { Crown } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Language } from 'spieltisch/core';
import { land } from 'spieltisch/react';
import type { Way } from '../../../../machines/chess/board/situation.ts';
import { pieceWords } from '../../../../machines/chess/messages/pieces.ts';
import {
  FILES,
  fileOf,
  isDark,
  rankOf,
  type Piece,
  type Side,
  type Square,
} from '../../../../machines/chess/pieces.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Chessboard.module.css';
import type { TrackedPiece } from './tracking.ts';
import { PieceImage } from './PieceImage.tsx';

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

interface CellProps {
  readonly square: Square;
  readonly near: Side;
  readonly piece: Piece | undefined;
  readonly language: Language;
  readonly isCursor: boolean;
  readonly isSelected: boolean;
  readonly isTarget: boolean;
  readonly hasMoved: boolean;
  readonly premove: keyof Way | undefined;
  readonly isCheck: boolean;
  readonly kingMark: 'crowned' | 'toppled' | undefined;
}

function nameOf({
  square,
  piece,
  language,
  isTarget,
  premove,
  isCheck,
  kingMark,
}: CellProps): string {
  const words = boardWords[language];
  const parts = [
    square,
    piece ? pieceWords[language].piece(piece) : words.empty,
    isTarget && words.target,
    premove === 'to' && words.premove,
    isCheck && words.inCheck,
    kingMark && words[kingMark],
  ];
  return parts.filter(Boolean).join(', ');
}

// Squares and pieces take plain values and no handlers, so a move redraws only those it touches.

export const Cell = memo(function Cell(props: CellProps): ReactNode {
  const { square, near, piece, isCursor, isSelected, isTarget, hasMoved, premove } = props;
  const { x, y } = placeOf(square, near);
  const target = piece ? 'capture' : 'move';
  return (
    <button
      type="button"
      className={isDark(square) ? styles.dark : styles.light}
      tabIndex={isCursor ? 0 : -1}
      aria-label={nameOf(props)}
      aria-pressed={isSelected}
      data-drop={square}
      data-file={y === LAST ? square.charAt(0) : undefined}
      data-rank={x === 0 ? square.charAt(1) : undefined}
      data-moved={hasMoved || undefined}
      data-premove={premove}
      data-check={props.isCheck || undefined}
      data-target={isTarget ? target : undefined}
    />
  );
});

interface MovingPieceProps {
  readonly piece: TrackedPiece;
  readonly near: Side;
  readonly isTurned: boolean;
  readonly isCrowned: boolean;
  readonly isToppled: boolean;
  /** It slides over the others. */
  readonly hasMoved: boolean;
  /** It was dragged to its square, so it does not slide there. */
  readonly wasDropped: boolean;
}

function endDrag(piece: Element | null): void {
  if (piece) land(piece);
}

export const MovingPiece = memo(function MovingPiece(props: MovingPieceProps): ReactNode {
  const { piece, near, isTurned, isCrowned, isToppled, hasMoved, wasDropped } = props;
  const { x, y } = placeOf(piece.square, near);
  return (
    <span
      ref={wasDropped ? endDrag : undefined}
      className={styles.piece}
      style={{ translate: `${x * 100}% ${y * 100}%` }}
      data-on={piece.square}
      data-arrived={hasMoved || undefined}
      data-turned={isTurned || undefined}
      data-toppled={isToppled || undefined}
      data-dropped={wasDropped || undefined}
    >
      <PieceImage piece={piece} />
      {isCrowned && <Crown className={styles.crown} aria-hidden />}
    </span>
  );
});
