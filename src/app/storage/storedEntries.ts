import { announceChange } from './changes.ts';
import * as database from './database.ts';
import { saveIn } from './entry.ts';
import { forgetOldEntry, migrate } from './migration.ts';
import { detailsBeside } from './oldEntries.ts';
import { enqueue, outgoing, withdraw } from './outbox.ts';

// Reads and deletes stored games, whether they are in the database or still waiting in memory.

export interface StoredEntry {
  readonly id: string;
  /** The save with all that is stored beside it, such as the clock's latest times. */
  readonly text: string;
  /** The text as it is stored. */
  readonly storedText: string;
  readonly stamp?: string;
}

/** If the database fails, there are still the games that wait in memory. */
export interface PartialRead<Value> {
  readonly value: Value;
  readonly hasFailed: boolean;
}

function wholeEntry(id: string, stored: database.TimedEntry): StoredEntry {
  const { text, times, stamp } = stored;
  const isCurrent = times && saveIn(text)?.moves.length === times.version;
  const beside = { ...detailsBeside(id, stored), ...(isCurrent && { clocks: times.clocks }) };
  const isWhole = Object.keys(beside).length === 0;
  const whole = isWhole ? text : JSON.stringify({ ...JSON.parse(text), ...beside });
  return { id, text: whole, storedText: text, stamp };
}

function unlessBlocked(error: unknown): undefined {
  if (database.mayHoldGames()) throw error;
}

async function entryAt(id: string): Promise<StoredEntry | undefined> {
  const stored = outgoing().get(id) ?? (await database.read(id).catch(unlessBlocked));
  return stored && wholeEntry(id, stored);
}

/** Rejects if the database fails. */
export async function readEntry(id: string): Promise<StoredEntry | undefined> {
  await migrate();
  return enqueue(() => entryAt(id));
}

/** Every game's id, with whatever is cached as its summary. */
export async function readSummaries(): Promise<PartialRead<Map<string, unknown>>> {
  await migrate();
  return enqueue(async () => {
    const stored = await database.readSummaries().catch(() => undefined);
    const summaries = stored ?? new Map<string, unknown>();
    for (const { id, summary } of outgoing().values()) summaries.set(id, summary);
    return { value: summaries, hasFailed: !stored && database.mayHoldGames() };
  });
}

/** By default all of them. */
export async function readEntries(ids?: readonly string[]): Promise<PartialRead<StoredEntry[]>> {
  const wanted = ids ? { value: ids, hasFailed: false } : await readIds();
  const outcomes = await Promise.allSettled(wanted.value.map(entryAt));
  return {
    value: outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' && outcome.value) || []),
    hasFailed: wanted.hasFailed || outcomes.some(({ status }) => status === 'rejected'),
  };
}

async function readIds(): Promise<PartialRead<string[]>> {
  const { value, hasFailed } = await readSummaries();
  return { value: [...value.keys()], hasFailed };
}

function wasNeverStored(id: string): boolean {
  const waiting = outgoing().get(id);
  return waiting !== undefined && waiting.replaces === undefined;
}

/** All or none. Resolves with what is gone, and rejects if the games are still there. */
export async function deleteEntries(ids: readonly string[]): Promise<StoredEntry[]> {
  const removed = await enqueue(async () => {
    const stored = await database.remove(ids).catch((error: unknown) => {
      if (!ids.every(wasNeverStored)) throw error;
      return [];
    });
    const latest = ids.flatMap((id, index) => {
      const entry = outgoing().get(id) ?? stored[index];
      return entry ? wholeEntry(id, entry) : [];
    });
    ids.forEach(withdraw);
    return latest;
  });
  ids.forEach(forgetOldEntry);
  announceChange();
  return removed;
}
