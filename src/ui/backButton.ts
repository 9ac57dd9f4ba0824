import { useEffect, useEffectEvent } from 'react';

// Back closes what lies over the screen. An open layer adds an entry to the history. If it is
// closed in another way the entry stays, since removing it would race with the next navigation.
// The next layer reuses it, and Back passes over it.

export interface HistoryMarks {
  readonly isLayer?: boolean;
  readonly isBelowLayer?: boolean;
  readonly isUncovered?: boolean;
}

const layers: (() => void)[] = [];
let address = '';

export function historyMarks(): HistoryMarks {
  return { ...history.state };
}

function addEntry(): void {
  const marks = historyMarks();
  address = location.href;
  if (marks.isLayer) return;
  history.replaceState({ ...marks, isBelowLayer: true }, '');
  history.pushState({ ...marks, isLayer: true }, '');
}

function onPopState(event: PopStateEvent): void {
  const { isBelowLayer, ...marks } = historyMarks();
  if (!isBelowLayer) return;
  history.replaceState(marks, '');
  if (location.href !== address) return;
  event.stopImmediatePropagation();
  const close = layers.pop();
  if (!close) return history.back();
  close();
  if (layers.length > 0) addEntry();
}

/** Call it before anything else listens to the history. */
export function watchBack(): void {
  address = location.href;
  addEventListener('popstate', onPopState);
  addEventListener('hashchange', () => (address = location.href));
}

export function useCloseOnBack(onClose: () => void, isOpen = true): void {
  const onBack = useEffectEvent(onClose);
  useEffect(() => {
    if (!isOpen) return undefined;
    const close = (): void => onBack();
    layers.push(close);
    addEntry();
    return () => {
      if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
    };
  }, [isOpen]);
}
