import { useEffect } from 'react';
import { useStore } from '../../../ui/store.ts';
import { keptTables, type KeptTable } from './keptTables.ts';

const REFRESH_MS = 20_000;

function refresh(): void {
  if (document.hidden || keptTables.get().size === 0) return;
  // Without the server, the list shows what it knew last.
  import('./refresh.ts').then(({ refreshTables }) => refreshTables()).catch(() => undefined);
}

export function useRefresh(): void {
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    refresh();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
}

export function waitsForPlayer({ phase, question }: KeptTable): boolean {
  return phase === 'ownTurn' || question !== undefined;
}

/** This device's tables on the server, those that wait for it first. */
export function useOpenTables(): KeptTable[] {
  const isDue = (kept: KeptTable): number => Number(waitsForPlayer(kept));
  return [...useStore(keptTables).values()]
    .filter(({ game, missing, isPutAway }) => game !== undefined && !missing && !isPutAway)
    .toSorted((a, b) => isDue(b) - isDue(a) || b.seenAt - a.seenAt);
}
