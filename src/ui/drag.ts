import type { PointerEvent as ReactPointerEvent } from 'react';
import { EASING, TRAVEL_MS, prefersStillness } from './motion.ts';

interface DragOptions {
  /** What follows the pointer, if not the pressed element itself. */
  readonly element?: Element | null;
  /** For a tap that slides too far for the browser to call it a click. */
  readonly onTap: () => void;
  /** Without it nothing is lifted, and any press that ends where it began is a tap. */
  readonly onLift?: () => void;
  /** Gets the `data-drop` of what lies under the pointer. */
  readonly onDrop: (target: string | undefined) => void;
}

/** A press that moves less than this is a tap, since thumbs slide. Below the first, every browser agrees. */
const CLICK_PX = 4;
const SLOP_PX = 16;
const CLICK_WAIT_MS = 300;
const IN_HAND = 60;

function dropTarget({ clientX, clientY }: PointerEvent, dragged: Element): string | undefined {
  const under = document.elementsFromPoint(clientX, clientY);
  const target = under.find((element) => element.hasAttribute('data-drop') && element !== dragged);
  return target?.getAttribute('data-drop') ?? undefined;
}

function stop(event: Event): void {
  event.stopPropagation();
}

/** The press has been dealt with, so a click that the browser may add is none. */
function swallowClick(): void {
  const waiting = new AbortController();
  const options = { capture: true, once: true, signal: waiting.signal };
  addEventListener('click', stop, options);
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => waiting.abort(), options);
  setTimeout(() => waiting.abort(), CLICK_WAIT_MS);
}

function isWithin({ clientX, clientY }: PointerEvent, element: Element): boolean {
  return document.elementsFromPoint(clientX, clientY).includes(element);
}

/** Call on pointer down. A press that stays in place is left to become a click. */
export function beginDrag(press: ReactPointerEvent, options: DragOptions): void {
  if (!press.isPrimary || press.button !== 0) return;
  const { element: given, onTap, onLift, onDrop } = options;
  const element = given ?? press.currentTarget;
  const { target } = press;
  const listening = new AbortController();
  let held: { animation: Animation; frame: Keyframe } | undefined;

  function follow({ clientX, clientY, pointerId }: PointerEvent): void {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    if (!onLift || pointerId !== press.pointerId || (!held && Math.hypot(x, y) < SLOP_PX)) return;
    if (!held) onLift();
    held?.animation.cancel();
    // Held by an animation, not a style, so that `Travel` can take over from where it is dropped.
    const frame = { transform: `translate(${x}px, ${y}px)`, zIndex: IN_HAND };
    held = { frame, animation: element.animate([frame, frame], { fill: 'forwards' }) };
  }

  function release(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (!held) {
      const slid = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      const isNear = slid < SLOP_PX || (target instanceof Element && isWithin(event, target));
      if (event.type !== 'pointerup' || slid < CLICK_PX || !isNear) return;
      swallowClick();
      return onTap();
    }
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
