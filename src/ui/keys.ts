import { pressesButtons } from './repeatedPresses.ts';
import { useListener } from './useListener.ts';

type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

function isForTheTable(event: KeyboardEvent): boolean {
  const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  if (ctrlKey || metaKey || altKey || defaultPrevented || !(target instanceof Element))
    return false;
  // On the table's stage these keys skip a wait, whichever button has the focus.
  const pressesOtherButton =
    pressesButtons(key) && target.matches('button, a') && !target.closest('[data-stage]');
  const isInField = target.closest('input, textarea, select, aside') !== null;
  return !pressesOtherButton && !isInField && !document.querySelector('dialog[open]');
}

/** Shortcuts by lower-case key name. They are off while a field or a dialog has the focus. */
export function useKeys(shortcuts: Shortcuts): void {
  useListener('keydown', (event) => {
    const action = shortcuts[event.key.toLowerCase()];
    if (!action || !isForTheTable(event)) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith('Arrow')) action();
  });
}
