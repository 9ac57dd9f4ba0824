import { parseSave } from '../../../machines/core/save.ts';
import type { Match } from '../../../machines/core/match.ts';
import type { Result } from '../../../machines/core/result.ts';
import { openFound, type Complaint, type Opened } from '../../games/open.ts';
import { randomSeed } from '../../games/seed.ts';
import { announceChange } from './changes.ts';
import * as database from './database.ts';
import { saveIn, type Change, type Entry } from './entry.ts';
import { forgetOldEntry, migrate } from './migration.ts';
import { inTurn, keep, outgoing, withdraw } from './outbox.ts';

// The stored games, wherever each is just now. Nothing here fails for want of storage.

export interface StoredEntry extends Entry {
  /** The text as it is stored, without the clock's latest times. */
  readonly storedText: string;
}

function withTimes({ text, isPlayedHere, times }: database.Stored): StoredEntry {
  const save = times && saveIn(text);
  const isCurrent = times && save?.moves.length === times.version;
  const latest = isCurrent ? JSON.stringify({ ...JSON.parse(text), clocks: times.clocks }) : text;
  return { text: latest, storedText: text, isPlayedHere };
}

async function entryAt(id: string): Promise<StoredEntry | undefined> {
  const stored = outgoing().get(id) ?? (await database.read(id).catch(() => undefined));
  return stored && withTimes(stored);
}

export async function readEntry(id: string): Promise<StoredEntry | undefined> {
  await migrate();
  return inTurn(() => entryAt(id));
}

/** Every game's id, with whatever is cached as its summary. */
export async function readSummaries(): Promise<Map<string, unknown>> {
  await migrate();
  return inTurn(async () => {
    const stored = await database.readSummaries().catch(() => new Map<string, unknown>());
    for (const { id, summary } of outgoing().values()) stored.set(id, summary);
    return stored;
  });
}

export async function readEntries(ids?: readonly string[]): Promise<Change[]> {
  const wanted = ids ?? [...(await readSummaries()).keys()];
  const entries = await Promise.all(wanted.map(entryAt));
  return wanted.flatMap((id, index) => {
    const entry = entries[index];
    return entry ? { ...entry, id } : [];
  });
}

/** Resolves with a way to undo it, which overwrites no move that was made meanwhile. */
export async function discard(id: string): Promise<() => Promise<unknown>> {
  const removed = await inTurn(async () => {
    const stored = await database.remove(id).catch(() => undefined);
    const latest = outgoing().get(id) ?? stored;
    withdraw(id);
    return latest;
  });
  forgetOldEntry(id);
  announceChange();
  return () => keep(removed ? [{ ...withTimes(removed), id }] : []);
}

export function openText(
  text: string,
  visit?: (match: Match) => void,
): Promise<Result<Opened, Complaint>> {
  return openFound(parseSave(text, randomSeed()), visit);
}
