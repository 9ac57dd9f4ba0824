import { useRef, useState, type DOMAttributes, type SyntheticEvent } from 'react';
import { isPointerInUse } from 'spieltisch/react';
import {
  fileOf,
  parseSquare,
  rankOf,
  squareAt,
  type Side,
  type Square,
} from '../../../../machines/chess/pieces.ts';

const STEPS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function squareOf({ target }: SyntheticEvent): Square | undefined {
  return target instanceof HTMLElement ? parseSquare(target.dataset.drop ?? '') : undefined;
}

/**
 * The square that Tab comes to, and the board's handlers that let the arrow keys walk from it.
 * After a click they step through the game instead, though the clicked square has the focus.
 */
export function useSquareKeys(near: Side): [cursor: Square, handlers: DOMAttributes<HTMLElement>] {
  const [cursor, setCursor] = useState<Square>(near === 'white' ? 'e2' : 'e7');
  const isClicked = useRef(false);

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDownCapture() {
      isClicked.current = true;
    },
    onFocus(event) {
      const square = squareOf(event);
      if (square && !isPointerInUse()) setCursor(square);
    },
    onKeyUp({ key }) {
      if (key === 'Tab') isClicked.current = false;
    },
    onKeyDown(event) {
      const [square, step] = [squareOf(event), STEPS[event.key]];
      if (!square) return;
      if (event.key === 'Enter' || event.key === ' ') isClicked.current = false;
      if (!step) return;
      // The square would now show a focus ring that no longer moves.
      if (isClicked.current) return event.currentTarget.focus({ preventScroll: true });
      event.preventDefault();
      const sign = near === 'white' ? 1 : -1;
      const next = squareAt(fileOf(square) + sign * step[0], rankOf(square) + sign * step[1]);
      event.currentTarget.querySelector<HTMLElement>(`[data-drop="${next}"]`)?.focus();
    },
  };
  return [cursor, handlers];
}
