import * as v from 'valibot';
import {
  keys,
  parseStored,
  read,
  remove,
  takeSession,
  write,
  writeSession,
} from '../../ui/storage.ts';
import { createStore } from '../../ui/store.ts';

// This device's seats at tables on the server, with what a list shows of each. One entry a table,
// so that two tabs never overwrite each other's.

const PREFIX = 'spieltisch.table.';
const UNSTORED_KEY = 'spieltisch.unstoredTables';

const keptSchema = v.object({
  table: v.string(),
  token: v.string(),
  game: v.optional(v.string()),
  seats: v.optional(v.array(v.number()), []),
  players: v.optional(v.array(v.nullable(v.string())), []),
  /** `invited` has not asked for a seat yet. `saved` has its finished game among the saved games. */
  phase: v.optional(
    v.picklist(['invited', 'waiting', 'ownTurn', 'othersTurn', 'left', 'saved']),
    'waiting',
  ),
  /** This device has said yes to a rematch, which may begin while it is elsewhere. */
  awaitsRematch: v.optional(v.boolean(), false),
  /** A move that the server has not confirmed. */
  pending: v.nullish(v.object({ move: v.string(), version: v.number() }), null),
  /** Set while the server knows no such table or seat. It may be running on the wrong data. */
  missing: v.optional(v.object({ since: v.number(), askedAt: v.number() })),
  seenAt: v.number(),
});

export type KeptTable = v.InferOutput<typeof keptSchema>;

/** What `localStorage` had no room for. The tab's own storage carries it over a reload. */
const unstored = new Map<string, KeptTable>();

export function storedTable(table: string): KeptTable | undefined {
  return parseStored(keptSchema, read(PREFIX + table));
}

function readAll(): Map<string, KeptTable> {
  const own = keys().filter((key) => key.startsWith(PREFIX));
  const stored = own.flatMap((key) => storedTable(key.slice(PREFIX.length)) ?? []);
  return new Map([...stored, ...unstored.values()].map((kept) => [kept.table, kept]));
}

export const keptTables = createStore<ReadonlyMap<string, KeptTable>>(readAll());

export function rereadTables(): void {
  keptTables.set(readAll());
}

function store(kept: KeptTable): void {
  if (write(PREFIX + kept.table, JSON.stringify(kept))) unstored.delete(kept.table);
  else unstored.set(kept.table, kept);
  keptTables.set(new Map(keptTables.get()).set(kept.table, kept));
}

for (const kept of parseStored(v.array(keptSchema), takeSession(UNSTORED_KEY)) ?? []) store(kept);

addEventListener('pagehide', () =>
  writeSession(UNSTORED_KEY, JSON.stringify([...unstored.values()])),
);
addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && rereadTables());

export function keepTable(table: string, token: string, phase?: 'invited'): KeptTable {
  const kept = v.parse(keptSchema, { table, token, phase, seenAt: Date.now() });
  store(kept);
  return kept;
}

export function changeTable(table: string, changes: Partial<KeptTable>): void {
  const kept = keptTables.get().get(table);
  if (!kept || JSON.stringify({ ...kept, ...changes }) === JSON.stringify(kept)) return;
  store({ ...kept, ...changes, seenAt: Date.now() });
}

export function forgetTable(table: string): void {
  remove(PREFIX + table);
  unstored.delete(table);
  rereadTables();
}
