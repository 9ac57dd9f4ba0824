import { useEffect, useState } from 'react';
import { fail, ok, type Result } from '../../../machines/core/result.ts';
import type { Complaint } from '../../games/open.ts';
import { useStore } from '../../ui/store.ts';
import { appWords } from '../messages.ts';
import { libraryVersion } from './changes.ts';
import { writeSummary } from './database.ts';
import { openText, readEntry, readSummaries } from './library.ts';
import { isSummary, summarize, type Summary } from './summary.ts';

export type Listed = Summary & { readonly id: string };

export interface Library {
  /** Newest first, and those with no date last. */
  readonly games: readonly Listed[];
  readonly damaged: readonly { readonly id: string; readonly complaint: Complaint }[];
}

const UNREADABLE: Complaint = { en: appWords.en.cannotOpen, de: appWords.de.cannotOpen };

/** Replays a game that has no summary. One that does not open is left exactly as it is. */
async function rebuildSummary(id: string): Promise<Result<Summary, Complaint> | undefined> {
  const entry = await readEntry(id);
  if (!entry) return undefined;
  const opened = await openText(entry.text);
  if (!opened.ok) return opened;
  const summary = summarize(opened.value, entry.isPlayedHere);
  await writeSummary(id, entry.storedText, summary).catch(() => undefined);
  return ok(summary);
}

async function readLibrary(signal: AbortSignal): Promise<Library> {
  const games: Listed[] = [];
  const damaged: Library['damaged'][number][] = [];
  for (const [id, cached] of await readSummaries()) {
    if (signal.aborted) break;
    // Whatever goes wrong with one entry costs only its own row.
    const summary = isSummary(cached)
      ? ok(cached)
      : await rebuildSummary(id).catch(() => fail(UNREADABLE));
    if (summary?.ok) games.push({ ...summary.value, id });
    else if (summary) damaged.push({ id, complaint: summary.problem });
  }
  return { games: games.toSorted((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0)), damaged };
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
