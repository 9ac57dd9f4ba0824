import { fail, ok, type Result } from '../../../machines/core/result.ts';
import { isGameId } from '../../catalog/list.ts';
import type { Complaint } from '../../catalog/open.ts';
import { appWords } from '../shell/messages.ts';
import { writeSummary } from './database.ts';
import { readEntry, readSummaries, type StoredEntry } from './storedEntries.ts';
import { isOutdated } from './oldEntries.ts';
import { linkSeries, type Listed } from './series.ts';
import { isSummary, type Summary } from './summary.ts';

interface Unopened {
  readonly id: string;
  readonly complaint: Complaint;
  /** For a game that an app with another list of games has stored at this address. */
  readonly summary?: Summary;
}

export interface SavedGames {
  /** Newest first, and those with no date last. */
  readonly games: readonly Listed[];
  readonly damaged: readonly Unopened[];
  /** The storage could not be read, so there may be more games than these. */
  readonly hasFailed: boolean;
}

const UNREADABLE: Complaint = { en: appWords.en.cannotOpen, de: appWords.de.cannotOpen };

/** Replays a game that has no summary. One that does not open is left exactly as it is. */
async function rebuildSummary(entry: StoredEntry): Promise<Result<Summary, Complaint>> {
  const [{ openText }, { summarize }] = await Promise.all([
    import('../../catalog/open.ts'),
    import('./summarize.ts'),
  ]);
  const opened = await openText(entry.text);
  if (!opened.ok) return opened;
  const summary = summarize(opened.value);
  await writeSummary(entry.id, entry.storedText, summary).catch(() => undefined);
  return ok(summary);
}

async function whyUnlisted({ game }: Summary): Promise<Complaint> {
  const { complaintOf, unknownGame } = await import('../../catalog/open.ts');
  return complaintOf(unknownGame(game));
}

/** A damaged entry affects only its own row. Rejects if it cannot be read. */
async function summaryOf(
  id: string,
  cached: unknown,
): Promise<Result<Summary, Complaint> | undefined> {
  if (isSummary(cached) && !isOutdated(cached)) return ok(cached);
  const entry = await readEntry(id);
  return entry && rebuildSummary(entry).catch(() => fail(UNREADABLE));
}

export async function readSavedGames(signal?: AbortSignal): Promise<SavedGames> {
  const games: Listed[] = [];
  const damaged: Unopened[] = [];
  const summaries = await readSummaries();
  let { hasFailed } = summaries;
  for (const [id, cached] of summaries.value) {
    if (signal?.aborted) break;
    const summary = await summaryOf(id, cached).catch(() => null);
    if (summary === null) hasFailed = true;
    if (!summary) continue;
    if (!summary.ok) damaged.push({ id, complaint: summary.problem });
    else if (isGameId(summary.value.game)) games.push({ ...summary.value, id });
    else {
      const complaint = await whyUnlisted(summary.value).catch(() => UNREADABLE);
      damaged.push({ id, complaint, summary: summary.value });
    }
  }
  const newestFirst = games.toSorted((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
  return { games: linkSeries(newestFirst), damaged, hasFailed };
}
