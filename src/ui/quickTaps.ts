import { SLOP_PX } from './drag.ts';

// A browser turns a tap into a click by way of a made-up mouse, with several hit tests and restyles.
// On a slow phone that is a fifth of the wait, so on the table the lifted finger clicks by itself.

interface Contact {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

const TAKES_TAPS = '[data-stage] button, [data-stage="skippable"]';
/** There a touch may be meant to stop a scroll. */
const KEEPS_ITS_WAYS = 'dialog, [data-scrolls]';
const LONG_PRESS_MS = 500;
const DOUBLE_TAP = { ms: 400, px: 40 };
/** A click says which of a quick run it is. After a triple tap the count starts again. */
const LONGEST_RUN = 3;

function contactOf({ changedTouches: [touch], timeStamp }: TouchEvent): Contact {
  return { x: touch?.clientX ?? 0, y: touch?.clientY ?? 0, time: timeStamp };
}

function isNear(earlier: Contact | null, later: Contact, ms: number, px: number): boolean {
  if (!earlier || later.time - earlier.time > ms) return false;
  return Math.hypot(later.x - earlier.x, later.y - earlier.y) < px;
}

export function quickenTaps(): void {
  let press: Contact | null = null;
  let lastTap: Contact | null = null;
  let detail = 0;

  addEventListener('touchstart', (event) => {
    press = event.touches.length === 1 ? contactOf(event) : null;
  });

  addEventListener('touchend', (event) => {
    const { target, cancelable } = event;
    const lift = contactOf(event);
    if (!press || !isNear(press, lift, LONG_PRESS_MS, SLOP_PX)) return;
    const isRepeated = isNear(lastTap, press, DOUBLE_TAP.ms, DOUBLE_TAP.px);
    detail = isRepeated && detail < LONGEST_RUN ? detail + 1 : 1;
    lastTap = lift;
    const isOnTable = target instanceof Element && !target.closest(KEEPS_ITS_WAYS);
    const tapped = isOnTable && cancelable && target.closest(TAKES_TAPS);
    if (!tapped || tapped.matches(':disabled')) return;
    // The browser's own tap takes the focus from a field, and so puts the keyboard away.
    if (document.activeElement instanceof HTMLInputElement) return;
    event.preventDefault();
    tapped.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail }));
  });
}
