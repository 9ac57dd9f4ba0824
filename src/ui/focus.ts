import { afterPaint } from './motion.ts';

const POINTER = 'data-pointer';
const KEEPS_FOCUS = 'dialog, aside, input, textarea, [data-keeps-focus]';
const root = document.documentElement;

/** Marks the page until a key is pressed, and whenever a finger or a mouse takes over again. */
export function watchInputDevice(): void {
  root.toggleAttribute(POINTER, true);
  addEventListener('pointerdown', () => root.toggleAttribute(POINTER, true), { capture: true });
  addEventListener('keydown', () => root.toggleAttribute(POINTER, false), { capture: true });
}

export function isPointerInUse(): boolean {
  return root.hasAttribute(POINTER);
}

/** Moves the focus to the next action, unless the player has taken it somewhere else. */
export function offerFocus(element: HTMLElement | null | undefined): void {
  const focus = (): void => {
    const isElsewhere = document.activeElement?.closest(KEEPS_FOCUS);
    if (!isElsewhere) element?.focus({ preventScroll: true });
  };
  // Focusing lays the page out an extra time. The next key needs it at once, but a tap does not.
  if (isPointerInUse()) afterPaint(focus);
  else focus();
}

/** Removing the focused button would lay the page out in mid-change, so a finger lets go of it first. */
export function releaseFocus(): void {
  const held = document.activeElement;
  if (held instanceof HTMLButtonElement && !held.closest('dialog')) held.blur();
}

/** Picks the focus up if the element that had it has gone. */
export function catchFocus(element: HTMLElement | null): void {
  requestAnimationFrame(() => {
    if (document.activeElement === document.body) element?.focus({ preventScroll: true });
  });
}
