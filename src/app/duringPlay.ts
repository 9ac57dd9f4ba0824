import { useEffect, useRef, useState } from 'react';
import type { RunningTable } from '../table/useTable.ts';
import { language } from '../ui/settings.ts';
import { unsavedKeys } from '../ui/storage.ts';
import { useStore } from '../ui/store.ts';
import { toast } from '../ui/toasts.ts';
import { appWords } from './messages.ts';
import { downloadStored } from './saved/download.ts';
import { saveKey } from './storage/library.ts';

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

const UNCOVERED = 'uncovered';

/** Lifting the cover adds one entry to the history, so that Back lands on the cover. */
export function useBackToCover({ state, send }: RunningTable): void {
  const isCovered = state.matches('covered');
  const wasCovered = useRef(isCovered);

  useEffect(() => {
    if (wasCovered.current && !isCovered && history.state !== UNCOVERED)
      history.pushState(UNCOVERED, '');
    wasCovered.current = isCovered;
  }, [isCovered]);

  useEffect(() => {
    const lookAway = (): void => send({ type: 'lookAway' });
    addEventListener('popstate', lookAway);
    return () => removeEventListener('popstate', lookAway);
  }, [send]);
}

/** Whether another tab has written this game, and a way to take note of it. */
export function useChangeElsewhere(id: string): [boolean, () => void] {
  const [hasChanged, setChanged] = useState(false);
  useEffect(() => {
    const onStorage = ({ key, newValue }: StorageEvent): void => {
      if (key === saveKey(id) && newValue !== null) setChanged(true);
    };
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  }, [id]);
  return [hasChanged, () => setChanged(false)];
}

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

export function useStorageWarning(id: string): void {
  const isUnsaved = useStore(unsavedKeys).includes(saveKey(id));
  useEffect(() => {
    if (!isUnsaved) return undefined;
    const words = appWords[language.get()];
    toast.set({
      text: words.notSaved,
      action: { label: words.export, run: () => downloadStored(id) },
    });
    addEventListener('beforeunload', askBeforeLeaving);
    return () => removeEventListener('beforeunload', askBeforeLeaving);
  }, [isUnsaved, id]);
}
