// A repeated tap or key press never lands on what the first one brought about: the next decision,
// the cover or the end screen. A held key counts as repeated too.

/** Longer than any double tap. */
const PAUSE_MS = 400;
/** Somebody who presses Enter again and again to get on has to stop before a hand is shown. */
const COVER_PAUSE_MS = 1000;
const SAME_SPOT_PX = 32;

type Press = { readonly key: string } | { readonly x: number; readonly y: number };

let latest: Press | undefined;
/** Set while the latest press is spent, until the player pauses or presses something else. */
let spent: { readonly pauseMs: number; readonly timer: number } | undefined;
let isRepeat = false;

function isSame(one: Press, other: Press): boolean {
  if ('key' in one) return 'key' in other && one.key === other.key;
  return 'x' in other && Math.hypot(one.x - other.x, one.y - other.y) < SAME_SPOT_PX;
}

function holdOff(pauseMs: number | undefined): void {
  clearTimeout(spent?.timer);
  spent =
    pauseMs === undefined
      ? undefined
      : { pauseMs, timer: window.setTimeout(() => (spent = undefined), pauseMs) };
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function notePress(press: Press): void {
  isRepeat = spent !== undefined && latest !== undefined && isSame(latest, press);
  latest = press;
  holdOff(isRepeat ? spent?.pauseMs : undefined);
}

export function pressesButtons(key: string): boolean {
  return key === 'Enter' || key === ' ';
}

function isHeldOnButton({ repeat, key, target }: KeyboardEvent): boolean {
  return repeat && pressesButtons(key) && target instanceof HTMLButtonElement;
}

/** Call it when the latest press has changed what is on screen. */
export function spendPress({ mayLeadToCover = false } = {}): void {
  holdOff(
    mayLeadToCover && latest && 'key' in latest && pressesButtons(latest.key)
      ? COVER_PAUSE_MS
      : PAUSE_MS,
  );
}

export function ignoreRepeatedPresses(): void {
  const early = { capture: true };
  addEventListener(
    'keydown',
    (event) => {
      notePress({ key: event.key });
      if (isRepeat || isHeldOnButton(event)) swallow(event);
    },
    early,
  );
  addEventListener(
    'pointerdown',
    (event) => {
      notePress({ x: event.clientX, y: event.clientY });
      if (isRepeat) swallow(event);
    },
    early,
  );
  addEventListener('input', () => holdOff(undefined), early);
  addEventListener(
    'click',
    (event) => {
      if (isRepeat && spent) swallow(event);
    },
    early,
  );
}
