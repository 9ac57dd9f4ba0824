import { useEffect, useEffectEvent } from 'react';

type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

function isForTheTable({
  target,
  ctrlKey,
  metaKey,
  altKey,
  defaultPrevented,
}: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || defaultPrevented || !(target instanceof Element))
    return false;
  return (
    !target.closest('input, textarea, select, header, aside') &&
    !document.querySelector('dialog[open]')
  );
}

/** Shortcuts by lower-case key name. They rest while a field, a dialog or the menu bar has focus. */
export function useKeys(shortcuts: Shortcuts): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = shortcuts[event.key.toLowerCase()];
    if (!action || !isForTheTable(event)) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith('Arrow')) action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** A held Enter or Space must not press whatever button gets the focus next. */
export function ignoreHeldKeys(): void {
  const onKey = (event: KeyboardEvent): void => {
    const presses = event.key === 'Enter' || event.key === ' ';
    if (event.repeat && presses && event.target instanceof HTMLButtonElement)
      event.preventDefault();
  };
  addEventListener('keydown', onKey, { capture: true });
}

/** Moves the focus to the next action, unless the player has taken it somewhere else. */
export function offerFocus(element: HTMLElement | null | undefined): void {
  const isElsewhere = document.activeElement?.closest('dialog, aside, input, textarea');
  if (!isElsewhere) element?.focus({ preventScroll: true });
}
