import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { continues, copyId, type Change, type Entry } from './entry.ts';
import type { Summary } from './summary.ts';

// The games in IndexedDB. Everything here rejects if the storage is full or blocked.

/** A running clock's times since the latest move. */
export interface Times {
  readonly version: number;
  readonly clocks: readonly number[];
}

interface Schema extends DBSchema {
  saves: { key: string; value: Entry };
  summaries: { key: string; value: Summary };
  times: { key: string; value: Times };
}

const NAME = 'spieltisch';
const VERSION = 1;
const STORES = ['saves', 'summaries', 'times'] as const;

type Database = IDBPDatabase<Schema>;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;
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

async function database(): Promise<Database> {
  try {
    opening ??= openDB<Schema>(NAME, VERSION, {
      upgrade: (created) => STORES.forEach((name) => created.createObjectStore(name)),
      blocking: forget,
      terminated: forget,
    });
    return (opened = await opening);
  } catch (error) {
    isBlocked = error instanceof DOMException && error.name === 'SecurityError';
    forget();
    throw error;
  }
}

/** A connection can close under the page without a word, so work that fails gets a new one. */
async function connected<Value>(work: (open: Database) => Promise<Value>): Promise<Value> {
  const first = await database();
  try {
    return await work(first);
  } catch {
    if (opened === first) forget();
    return work(await database());
  }
}

function inTransaction<Mode extends IDBTransactionMode, Value>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  return connected(async (open) => {
    const transaction = open.transaction(STORES, mode);
    const [value] = await Promise.all([work(transaction), transaction.done]);
    return value;
  });
}

export interface Place {
  /** A new one where it had to become a copy. */
  readonly id: string;
  /** Left out if the stored text holds all of it already. */
  readonly change?: Change;
}

/** The one rule that loses no move: of two texts, one that holds the other wins, else both stay. */
async function findPlace(writing: Writing, change: Change): Promise<Place> {
  const { id, text, replaces } = change;
  const stored = await writing.objectStore('saves').get(id);
  if (!stored || stored.text === replaces) return { id, change };
  if (continues(stored.text, text)) return { id };
  if (continues(text, stored.text)) return { id, change };
  return findPlace(writing, { ...change, id: copyId(change) });
}

function put(writing: Writing, { id, text, isPlayedHere, summary }: Change): Promise<unknown> {
  const summaries = writing.objectStore('summaries');
  return Promise.all([
    writing.objectStore('saves').put({ text, isPlayedHere }, id),
    summary ? summaries.put(summary, id) : summaries.delete(id),
    writing.objectStore('times').delete(id),
  ]);
}

/** All or none. */
export function writeAll(changes: readonly Change[]): Promise<Place[]> {
  return inTransaction('readwrite', async (writing) => {
    const places = await Promise.all(changes.map((change) => findPlace(writing, change)));
    const written = places.flatMap(({ change }) => (change ? [put(writing, change)] : []));
    // Left to itself, the browser would first report each write, while a move waits to be shown.
    writing.commit();
    await Promise.all(written);
    return places;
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
    const stored = await writing.objectStore('saves').get(id);
    if (stored?.text === text) await writing.objectStore('summaries').put(summary, id);
  });
}

export type Stored = Entry & { readonly times?: Times };

async function storedAt(
  reading: Transaction<'readonly'> | Writing,
  id: string,
): Promise<Stored | undefined> {
  const [entry, times] = await Promise.all([
    reading.objectStore('saves').get(id),
    reading.objectStore('times').get(id),
  ]);
  return entry && { ...entry, times };
}

export function read(id: string): Promise<Stored | undefined> {
  return inTransaction('readonly', (reading) => storedAt(reading, id));
}

/** All or none. Returns what was there. */
export function remove(ids: readonly string[]): Promise<(Stored | undefined)[]> {
  return inTransaction('readwrite', async (writing) => {
    const removed = await Promise.all(ids.map((id) => storedAt(writing, id)));
    const stores = STORES.map((name) => writing.objectStore(name));
    await Promise.all(stores.flatMap((store) => ids.map((id) => store.delete(id))));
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
