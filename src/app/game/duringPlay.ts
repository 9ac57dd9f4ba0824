import { useEffect, useRef } from 'react';
import type { RunningTable } from '../../table/useTable.ts';
import { isCovered } from '../../table/view.ts';
import { historyMarks, type HistoryMarks } from '../../ui/backButton.ts';
import { useListener } from '../../ui/useListener.ts';

// What the browser has to do, or not do, while a game is on screen.

export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return undefined;
    const listening = new AbortController();
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go whenever the tab is hidden, and may refuse to save power.
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request, listening);
    return () => {
      listening.abort();
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}

/** Lifting the cover adds one entry to the history, so that Back lands on the cover. */
export function useBackToCover({ state, send }: RunningTable): void {
  const isCoveredNow = isCovered(state);
  const wasCovered = useRef(isCoveredNow);

  useEffect(() => {
    if (wasCovered.current && !isCoveredNow && !historyMarks().isUncovered)
      history.pushState({ isUncovered: true } satisfies HistoryMarks, '');
    wasCovered.current = isCoveredNow;
  }, [isCoveredNow]);

  useListener('popstate', () => send({ type: 'lookAway' }));
}
