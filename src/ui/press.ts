import type { DOMAttributes, PointerEvent, SyntheticEvent } from 'react';
import { followPointer, SLOP_PX, type Drag } from './drag.ts';
import { releaseFocus } from './focus.ts';

/** What pressing something does. With `onDrop` it can be dragged too. */
export interface Press extends Partial<Drag> {
  readonly onTap: () => void;
}

type PressProps = Pick<DOMAttributes<Element>, 'onPointerDown' | 'onPointerUp' | 'onClick'>;

const CLICK_WAIT_MS = 300;

/** The press that is under way, unless it has become a drag. */
let down: PointerEvent | undefined;
/** The press that the latest lift has ended. */
let lifted: PointerEvent | undefined;

/** A press ends even if its button never hears of that, or a later lift would pass for its tap. */
function noteLift({ pointerId }: globalThis.PointerEvent): void {
  lifted = down?.pointerId === pointerId ? down : undefined;
  if (lifted) down = undefined;
}

function swallow(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopPropagation();
}

/** The press has been dealt with, so the mouse events and the click that would follow are dropped. */
function endPress(pressed: EventTarget): void {
  const waiting = new AbortController();
  const options = { capture: true, once: true, signal: waiting.signal };
  // On the element itself, since it may have left the page by then.
  pressed.addEventListener('touchend', swallow, options);
  // A button that has gone gets no click. The next may be a screen reader's, which no pointer made.
  addEventListener('click', (click) => click.detail > 0 && swallow(click), options);
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => waiting.abort(), options);
  setTimeout(() => waiting.abort(), CLICK_WAIT_MS);
}

/** A finger's events all go to what it first touched, so it is measured whether it has slid off. */
function endsOn(pressed: PointerEvent, { target, clientX, clientY }: PointerEvent): boolean {
  if (target !== pressed.target || !(target instanceof Element)) return false;
  const slid = Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY);
  return slid < SLOP_PX || document.elementsFromPoint(clientX, clientY).includes(target);
}

/**
 * Props for a button that acts as the finger lifts, which is well before the browser's click. A key
 * or a screen reader still clicks. For a whole board, pass a function of the element that is pressed.
 */
export function pressProps(given: Press | ((pressed: Element) => Press | undefined)): PressProps {
  function pressOf({ target }: SyntheticEvent): Press | undefined {
    if (typeof given !== 'function') return given;
    return target instanceof Element ? given(target) : undefined;
  }

  return {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      down = event;
      addEventListener('pointerup', noteLift, { capture: true });
      if (event.pointerType === 'touch') releaseFocus();
      const { element, onLift, onDrop } = pressOf(event) ?? {};
      if (!onDrop) return;
      followPointer(event, {
        element: element ?? event.currentTarget,
        onLift() {
          down = undefined;
          onLift?.();
        },
        onDrop(place) {
          endPress(event.target);
          onDrop(place);
        },
      });
    },
    onPointerUp(event) {
      const pressed = lifted;
      lifted = undefined;
      const press = pressed && endsOn(pressed, event) ? pressOf(event) : undefined;
      if (!press) return;
      endPress(event.target);
      press.onTap();
    },
    onClick: (event) => pressOf(event)?.onTap(),
  };
}
