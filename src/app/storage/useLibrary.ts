import { useEffect, useState } from 'react';
import type { Complaint } from '../../games/open.ts';
import { useStore } from '../../ui/store.ts';
import {
  cachedSummary,
  libraryVersion,
  rebuildSummary,
  storedIds,
  type Summary,
} from './library.ts';

export type Listed = Summary & { readonly id: string };

export interface Library {
  /** Newest first. */
  readonly games: readonly Listed[];
  readonly damaged: readonly { readonly id: string; readonly complaint: Complaint }[];
}

/** How long the reading may hold up the page at a stretch. */
const SLICE_MS = 8;

async function readLibrary(signal: AbortSignal): Promise<Library> {
  const games: Listed[] = [];
  const damaged: Library['damaged'][number][] = [];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const id of storedIds()) {
    const cached = cachedSummary(id);
    const summary = cached ? { ok: true as const, value: cached } : await rebuildSummary(id);
    if (summary.ok) games.push({ ...summary.value, id });
    else damaged.push({ id, complaint: summary.problem });
    if (performance.now() < sliceEnd) continue;
    await new Promise((proceed) => setTimeout(proceed));
    if (signal.aborted) break;
    sliceEnd = performance.now() + SLICE_MS;
  }
  return { games: games.toSorted((a, b) => b.date.localeCompare(a.date)), damaged };
}

/** The stored games, read after the page is shown. Null until then. */
export function useLibrary(): Library | null {
  const version = useStore(libraryVersion);
  const [library, setLibrary] = useState<Library | null>(null);
  useEffect(() => {
    const reading = new AbortController();
    const keep = (read: Library): void => {
      if (!reading.signal.aborted) setLibrary(read);
    };
    readLibrary(reading.signal).then(keep, reportError);
    return () => reading.abort();
  }, [version]);
  return library;
}
