import type { PointerEvent as ReactPointerEvent } from 'react';
import { hold, letGo } from './flights.ts';

export interface Drag {
  /** What follows the pointer, if not the pressed element itself. */
  readonly element: Element | null;
  readonly onLift: () => void;
  /** Gets the `data-drop` of what lies under the pointer. */
  readonly onDrop: (place: string | undefined) => void;
}

/** A press that moves less than this is a tap, since thumbs slide. */
export const SLOP_PX = 16;
const DRAGGING = 'data-dragging';

function placeUnder({ clientX, clientY }: PointerEvent, dragged: Element): string | undefined {
  const under = document.elementsFromPoint(clientX, clientY);
  const place = under.find((element) => element.hasAttribute('data-drop') && element !== dragged);
  return place?.getAttribute('data-drop') ?? undefined;
}

/** Call on pointer down. Nothing is lifted by a press that stays in place. */
export function followPointer(press: ReactPointerEvent, drag: Drag & { element: Element }): void {
  const { element, onLift, onDrop } = drag;
  const root = document.documentElement;
  const listening = new AbortController();
  const early = { capture: true, signal: listening.signal };
  let isLifted = false;

  function follow({ clientX, clientY, pointerId }: PointerEvent): void {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    if (pointerId !== press.pointerId || (!isLifted && Math.hypot(x, y) < SLOP_PX)) return;
    if (!isLifted) onLift();
    isLifted = root.toggleAttribute(DRAGGING, true);
    hold(element, x, y);
  }

  function release(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (!isLifted) return;
    root.removeAttribute(DRAGGING);
    onDrop(event.type === 'pointerup' ? placeUnder(event, element) : undefined);
    // By then a move may have sent it on from where it was dropped.
    requestAnimationFrame(() => letGo(element));
  }

  addEventListener('pointermove', follow, early);
  addEventListener('pointerup', release, early);
  addEventListener('pointercancel', release, early);
}
