import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Save } from '../../../machines/core/save.ts';
import { continues, copyId, newId, withAppended, type Change, type Entry } from './entry.ts';
import type { Summary } from './summary.ts';

// The games in IndexedDB. Everything here rejects if the storage is full or blocked.

/** A running clock's times since the latest move. */
export interface Times {
  readonly version: number;
  readonly clocks: readonly number[];
}

interface Schema extends DBSchema {
  saves: { key: string; value: Entry; indexes: { stamp: string } };
  moves: { key: [id: string, stamp: string, since: number]; value: Save };
  summaries: { key: string; value: Summary };
  times: { key: string; value: Times };
  snapshots: { key: string | [id: string, version: number]; value: unknown };
}

const NAME = 'spieltisch';
const VERSION = 2;
const STORES = ['saves', 'moves', 'summaries', 'times', 'snapshots'] as const;

type Database = IDBPDatabase<Schema>;
type Stores = (typeof STORES)[number][];
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, Stores, Mode>;
type Writing = Transaction<'readwrite'>;

let opening: Promise<Database> | undefined;
let opened: Database | undefined;

function forget(): void {
  opened?.close();
  opening = undefined;
  opened = undefined;
}

let isBlocked = false;

/** Whether games may be hidden behind a failure. A browser that blocks storage for this page has none. */
export function mayHoldGames(): boolean {
  return !isBlocked;
}

/** Only adds stores. The new version number also locks out tabs of 1.1, which would miss appended moves. */
function upgrade(old: Database, upgrading: Transaction<'versionchange'>): void {
  for (const name of STORES) if (!old.objectStoreNames.contains(name)) old.createObjectStore(name);
  upgrading.objectStore('saves').createIndex('stamp', 'stamp');
  upgrading.done.catch(() => undefined);
}

/** With no room for the upgrade, the games can still be read and deleted. The next write tries again. */
function connect(): Promise<Database> {
  const onClosing = { blocking: forget, terminated: forget };
  return openDB<Schema>(NAME, VERSION, {
    ...onClosing,
    upgrade: (old, _from, _to, upgrading) => upgrade(old, upgrading),
  }).catch(() => openDB<Schema>(NAME, VERSION - 1, onClosing));
}

async function database(): Promise<Database> {
  try {
    opening ??= connect();
    return (opened = await opening);
  } catch (error) {
    isBlocked = error instanceof DOMException && error.name === 'SecurityError';
    forget();
    throw error;
  }
}

/** The browser can close a connection without an event, so failed work is retried on a new one. */
async function connected<Value>(work: (open: Database) => Promise<Value>): Promise<Value> {
  const first = await database();
  try {
    return await work(first);
  } catch {
    if (opened === first) forget();
    return work(await database());
  }
}

/** For work that must begin in this very task. */
export function connection(): Database | undefined {
  return opened;
}

export function inTransaction<Mode extends IDBTransactionMode, Value>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  return connected(async (open) => {
    const transaction = open.transaction([...open.objectStoreNames], mode);
    const [value] = await Promise.all([work(transaction), transaction.done]);
    return value;
  });
}

/** All keys that begin with these parts. An array sorts after any text or number. */
function keysUnder(...parts: string[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

/** The entry, with the moves that were appended to its text. */
export async function entryAt(
  reading: Transaction<'readonly'> | Writing,
  id: string,
): Promise<Entry | undefined> {
  const entry = await reading.objectStore('saves').get(id);
  if (entry?.stamp === undefined) return entry;
  const appended = await reading.objectStore('moves').getAll(keysUnder(id, entry.stamp));
  return { ...entry, text: withAppended(entry.text, appended) };
}

export interface Destination {
  /** A new one where it had to become a copy. */
  readonly id: string;
  /** Left out if the stored text holds all of it already. */
  readonly change?: Change;
}

/** The one rule that loses no move: of two texts, one that holds the other wins, else both stay. */
async function findDestination(writing: Writing, change: Change): Promise<Destination> {
  const { id, text, replaces } = change;
  const stored = await entryAt(writing, id);
  if (!stored || stored.text === replaces) return { id, change };
  if (continues(stored.text, text)) return { id };
  if (continues(text, stored.text)) return { id, change };
  return findDestination(writing, { ...change, id: copyId(change) });
}

export function putEntry(writing: Writing, id: string, entry: Entry): Promise<unknown> {
  const { text, isPlayedHere, stamp = newId() } = entry;
  return Promise.all([
    writing.objectStore('moves').delete(keysUnder(id)),
    writing.objectStore('saves').put({ text, isPlayedHere, stamp }, id),
  ]);
}

function put(writing: Writing, change: Change): Promise<unknown> {
  const { id, summary } = change;
  const summaries = writing.objectStore('summaries');
  return Promise.all([
    putEntry(writing, id, change),
    summary ? summaries.put(summary, id) : summaries.delete(id),
    writing.objectStore('times').delete(id),
  ]);
}

/** All or none. */
export function writeAll(changes: readonly Change[]): Promise<Destination[]> {
  return inTransaction('readwrite', async (writing) => {
    const destinations = await Promise.all(
      changes.map((change) => findDestination(writing, change)),
    );
    const written = destinations.flatMap(({ change }) => (change ? [put(writing, change)] : []));
    // Left to itself, the browser would first report each write, while a move waits to be shown.
    writing.commit();
    await Promise.all(written);
    return destinations;
  });
}

/** Reads nothing first and commits at once, so that it is done even as the page closes. */
export function writeTimes(id: string, times: Times): Promise<void> {
  async function write(open: Database): Promise<void> {
    const writing = open.transaction('times', 'readwrite');
    const written = writing.store.put(times, id);
    writing.commit();
    await Promise.all([written, writing.done]);
  }
  return opened ? write(opened).catch(() => connected(write)) : connected(write);
}

/** Unless the game has changed since `text` was read. */
export function writeSummary(id: string, text: string, summary: Summary): Promise<void> {
  return inTransaction('readwrite', async (writing) => {
    const stored = await entryAt(writing, id);
    if (stored?.text === text) await writing.objectStore('summaries').put(summary, id);
  });
}

export type TimedEntry = Entry & { readonly times?: Times };

async function storedAt(
  reading: Transaction<'readonly'> | Writing,
  id: string,
): Promise<TimedEntry | undefined> {
  const [entry, times] = await Promise.all([
    entryAt(reading, id),
    reading.objectStore('times').get(id),
  ]);
  return entry && { ...entry, times };
}

export function read(id: string): Promise<TimedEntry | undefined> {
  return inTransaction('readonly', (reading) => storedAt(reading, id));
}

/** All or none. Returns what was there. */
export function remove(ids: readonly string[]): Promise<(TimedEntry | undefined)[]> {
  return inTransaction('readwrite', async (writing) => {
    const removed = await Promise.all(ids.map((id) => storedAt(writing, id)));
    const stores = [...writing.objectStoreNames].map((name) => writing.objectStore(name));
    const keys = ids.flatMap((id) => [id, keysUnder(id)]);
    await Promise.all(stores.flatMap((store) => keys.map((key) => store.delete(key))));
    return removed;
  });
}

/** Every game's id, with its summary if it has one. */
export async function readSummaries(): Promise<Map<string, unknown>> {
  const [ids, summarized, summaries] = await inTransaction('readonly', (reading) =>
    Promise.all([
      reading.objectStore('saves').getAllKeys(),
      reading.objectStore('summaries').getAllKeys(),
      reading.objectStore('summaries').getAll(),
    ]),
  );
  const byId = new Map(summarized.map((id, index) => [id, summaries[index]]));
  return new Map(ids.map((id) => [id, byId.get(id)]));
}
