import type { PointerEvent as ReactPointerEvent } from 'react';
import { EASING, TRAVEL_MS, prefersStillness } from './motion.ts';

interface DragOptions {
  /** What follows the pointer, if not the pressed element itself. */
  readonly element?: Element | null;
  readonly onLift: () => void;
  /** Gets the `data-drop` of what lies under the pointer. */
  readonly onDrop: (target: string | undefined) => void;
}

/** A press that moves less than this is a tap. */
export const SLOP_PX = 8;
const IN_HAND = 60;

function dropTarget({ clientX, clientY }: PointerEvent, dragged: Element): string | undefined {
  const under = document.elementsFromPoint(clientX, clientY);
  const target = under.find((element) => element.hasAttribute('data-drop') && element !== dragged);
  return target?.getAttribute('data-drop') ?? undefined;
}

function stop(event: Event): void {
  event.stopPropagation();
}

/** The click that ends a drag is no tap. */
function swallowClick(): void {
  addEventListener('click', stop, { capture: true, once: true });
  setTimeout(() => removeEventListener('click', stop, { capture: true }));
}

/** Call on pointer down. A press that stays in place is left to become a click. */
export function beginDrag(press: ReactPointerEvent, options: DragOptions): void {
  if (!press.isPrimary || press.button !== 0) return;
  const { element: given, onLift, onDrop } = options;
  const element = given ?? press.currentTarget;
  const listening = new AbortController();
  let held: { animation: Animation; frame: Keyframe } | undefined;

  function follow({ clientX, clientY, pointerId }: PointerEvent): void {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    if (pointerId !== press.pointerId || (!held && Math.hypot(x, y) < SLOP_PX)) return;
    if (!held) onLift();
    held?.animation.cancel();
    // Held by an animation, not a style, so that `Travel` can take over from where it is dropped.
    const frame = { transform: `translate(${x}px, ${y}px)`, zIndex: IN_HAND };
    held = { frame, animation: element.animate([frame, frame], { fill: 'forwards' }) };
  }

  function release(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (!held) return;
    const { animation, frame } = held;
    swallowClick();
    onDrop(event.type === 'pointerup' ? dropTarget(event, element) : undefined);
    requestAnimationFrame(() => {
      if (animation.playState === 'idle') return;
      animation.cancel();
      const duration = prefersStillness() ? 0 : TRAVEL_MS;
      element.animate([frame, { transform: 'none', zIndex: IN_HAND }], {
        duration,
        easing: EASING,
      });
    });
  }

  addEventListener('pointermove', follow, listening);
  addEventListener('pointerup', release, listening);
  addEventListener('pointercancel', release, listening);
}
