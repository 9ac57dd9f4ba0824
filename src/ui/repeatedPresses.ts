// A repeated tap or key press never lands on what the first one brought about: the next decision,
// the cover or the end screen. A held key counts as repeated too.

/** Longer than any double tap. */
const PAUSE_MS = 400;
const SAME_SPOT_PX = 32;

type KeyOrSpot = { readonly key: string } | { readonly x: number; readonly y: number };

let latest: KeyOrSpot | undefined;
/** A timer that runs from `consumePress` until the player pauses or presses something else. */
let consumedTimer: number | undefined;
let isRepeat = false;
let keyPressedAt = -Infinity;
const keyListeners = new Set<(key: string) => void>();

function isSame(one: KeyOrSpot, other: KeyOrSpot): boolean {
  if ('key' in one) return 'key' in other && one.key === other.key;
  return 'x' in other && Math.hypot(one.x - other.x, one.y - other.y) < SAME_SPOT_PX;
}

function forgetPress(): void {
  clearTimeout(consumedTimer);
  consumedTimer = undefined;
}

/** Call it when the latest press has changed what is on screen. */
export function consumePress(): void {
  clearTimeout(consumedTimer);
  consumedTimer = window.setTimeout(forgetPress, PAUSE_MS);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function notePress(press: KeyOrSpot): void {
  isRepeat = consumedTimer !== undefined && latest !== undefined && isSame(latest, press);
  latest = press;
  if (isRepeat) consumePress();
  else forgetPress();
}

export function pressesButtons(key: string): boolean {
  return key === 'Enter' || key === ' ';
}

function isHeldOnButton({ repeat, key, target }: KeyboardEvent): boolean {
  return repeat && pressesButtons(key) && target instanceof HTMLButtonElement;
}

export function msSinceKeyPress(): number {
  return performance.now() - keyPressedAt;
}

/** Unlike a listener on the page, it hears the presses that are ignored too. Gives the way to stop. */
export function onEveryKey(listener: (key: string) => void): () => void {
  keyListeners.add(listener);
  return () => void keyListeners.delete(listener);
}

function tellOfKey(key: string): void {
  keyPressedAt = performance.now();
  for (const listener of keyListeners) listener(key);
}

function onKeyDown(event: KeyboardEvent): void {
  tellOfKey(event.key);
  notePress({ key: event.key });
  if (isRepeat || isHeldOnButton(event)) swallow(event);
}

function onPointerDown(event: PointerEvent): void {
  notePress({ x: event.clientX, y: event.clientY });
  if (isRepeat) swallow(event);
}

function onClick(event: MouseEvent): void {
  // A screen reader keeps its keys to itself, and sends a click that no pointer made.
  if (event.detail === 0) tellOfKey('Enter');
  if (isRepeat && consumedTimer !== undefined) swallow(event);
}

export function ignoreRepeatedPresses(): void {
  const early = { capture: true };
  addEventListener('keydown', onKeyDown, early);
  addEventListener('pointerdown', onPointerDown, early);
  addEventListener('input', forgetPress, early);
  addEventListener('click', onClick, early);
}
