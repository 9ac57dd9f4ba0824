import { useEffect } from 'react';
import { useStore } from '../../ui/store.ts';
import { keptTables, type KeptTable } from './keptTables.ts';

const REFRESH_MS = 20_000;

function refresh(): void {
  if (document.hidden || keptTables.get().size === 0) return;
  // Without the server, the list shows what it knew last.
  import('./refresh.ts').then(({ refreshTables }) => refreshTables()).catch(() => undefined);
}

/** This device's unfinished games on the server, those that wait for it first. */
export function useOpenTables(): KeptTable[] {
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh);
    refresh();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
  const isDue = ({ phase }: KeptTable): number => Number(phase === 'ownTurn');
  return [...useStore(keptTables).values()]
    .filter(
      ({ game, phase, missing }) =>
        game !== undefined && !missing && phase !== 'left' && phase !== 'saved',
    )
    .toSorted((a, b) => isDue(b) - isDue(a) || b.seenAt - a.seenAt);
}
