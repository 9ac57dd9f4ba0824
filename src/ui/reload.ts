import { uiWords } from './messages.ts';
import { language } from './settings.ts';
import { takeSession, writeSession } from './webStorage.ts';
import { createStore } from './store.ts';
import { toast } from './toasts.ts';

// A browser remembers a script that failed to load, and after an update that script is gone. So the
// one way to try again is a reload, after which the app opens what was wanted.

export type Reopenable = 'diagram' | 'inspector' | 'import';

const KEY = 'spieltisch.reopen';

export function reloadFor(part?: Reopenable): void {
  if (part) writeSession(KEY, part);
  location.reload();
}

export function partToReopen(): string | null {
  return takeSession(KEY);
}

export function offerReload(part?: Reopenable): void {
  const words = uiWords[language.get()];
  toast.set({
    text: words.notLoaded,
    action: { label: words.tryAgain, run: () => reloadFor(part) },
  });
}

/**
 * Firefox drops the message with which React schedules its work as a page enters the back-forward
 * cache, and React then waits for it forever. So a page that comes back from there starts afresh.
 */
export function reloadWhenRestored(): void {
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

/** Whether the player may have begun something on this screen that a reload would undo. */
export const isTouched = createStore(false);

export function watchTouches(): void {
  for (const type of ['pointerdown', 'keydown', 'click', 'input'])
    addEventListener(type, () => isTouched.set(true), { capture: true });
  addEventListener('hashchange', () => isTouched.set(false));
}
