import * as v from 'valibot';
import {
  localKeys,
  parseStored,
  readLocal,
  removeLocal,
  takeSession,
  writeLocal,
  writeSession,
} from '../../../ui/webStorage.ts';
import { createStore } from '../../../ui/store.ts';
import { hasTables, TABLE_PREFIX as PREFIX } from './hasTables.ts';

// This device's tokens, with what a list shows of their tables. One entry an evening, so that two
// tabs never overwrite each other's.

const UNSTORED_KEY = 'spieltisch.unstoredTables';

const PHASES = ['invited', 'waiting', 'ownTurn', 'othersTurn', 'over'] as const;

const storedSchema = v.object({
  /** The evening's code. */
  table: v.string(),
  token: v.string(),
  /** The table of the game that this device saw last, unless that is the first. */
  at: v.optional(v.string()),
  game: v.optional(v.string()),
  seats: v.optional(v.array(v.number()), []),
  /** Everybody of the evening, and null for an open seat. */
  players: v.optional(v.array(v.nullable(v.string())), []),
  /** The others who were connected. */
  present: v.optional(v.array(v.string()), []),
  /** `invited` has not asked for a seat yet. Version 1.1 also wrote `left` and `saved`. */
  phase: v.optional(v.picklist([...PHASES, 'left', 'saved']), 'waiting'),
  /** What waits for this device's answer. */
  question: v.optional(
    v.object({
      what: v.picklist(['takeback', 'move', 'rematch', 'next']),
      by: v.string(),
      about: v.string(),
    }),
  ),
  /** The tables whose games have been put among the saved games. */
  saved: v.optional(v.array(v.object({ table: v.string(), seats: v.array(v.number()) })), []),
  /** The player has taken the table off the list. Opening it brings it back. */
  isPutAway: v.optional(v.boolean()),
  wantsPush: v.optional(v.boolean()),
  /** A move that the server has not confirmed. */
  pending: v.nullish(v.object({ move: v.string(), version: v.number() }), null),
  /** Set while the server knows no such table or seat. It may be running on the wrong data. */
  missing: v.optional(v.object({ since: v.number(), askedAt: v.number() })),
  seenAt: v.number(),
});

const keptSchema = v.pipe(
  storedSchema,
  v.transform(({ phase, ...kept }) => {
    const { table, seats } = kept;
    if (phase === 'saved') return { ...kept, phase: 'over' as const, saved: [{ table, seats }] };
    return { ...kept, phase: phase === 'left' ? ('othersTurn' as const) : phase };
  }),
);

export type KeptTable = v.InferOutput<typeof keptSchema>;

/** What `localStorage` had no room for. The tab's own storage carries it over a reload. */
const unstored = new Map<string, KeptTable>();

export function storedTable(table: string): KeptTable | undefined {
  return parseStored(keptSchema, readLocal(PREFIX + table));
}

function readAll(): Map<string, KeptTable> {
  const own = localKeys().filter((key) => key.startsWith(PREFIX));
  const stored = own.flatMap((key) => storedTable(key.slice(PREFIX.length)) ?? []);
  return new Map([...stored, ...unstored.values()].map((kept) => [kept.table, kept]));
}

export const keptTables = createStore<ReadonlyMap<string, KeptTable>>(readAll());

export function rereadTables(): void {
  keptTables.set(readAll());
}

function store(kept: KeptTable): void {
  if (writeLocal(PREFIX + kept.table, JSON.stringify(kept))) unstored.delete(kept.table);
  else unstored.set(kept.table, kept);
  hasTables.set(true);
  keptTables.set(new Map(keptTables.get()).set(kept.table, kept));
}

for (const kept of parseStored(v.array(keptSchema), takeSession(UNSTORED_KEY)) ?? []) store(kept);

addEventListener('pagehide', () =>
  writeSession(UNSTORED_KEY, JSON.stringify([...unstored.values()])),
);
addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && rereadTables());

export function keepTable(table: string, token: string, more: Partial<KeptTable> = {}): KeptTable {
  const kept = v.parse(keptSchema, { ...more, table, token, seenAt: Date.now() });
  store(kept);
  return kept;
}

/** The evening to which a saved game belongs. */
export function keptWithGame(id: string): KeptTable | undefined {
  return [...keptTables.get().values()].find((kept) => savedAt(kept, id));
}

/** A saved game's id is its table's. */
export function savedAt(
  kept: KeptTable | undefined,
  id: string,
): KeptTable['saved'][number] | undefined {
  return kept?.saved.find(({ table }) => table === id.toUpperCase());
}

export function changeTable(table: string, changes: Partial<KeptTable>): void {
  const kept = keptTables.get().get(table);
  if (!kept || JSON.stringify({ ...kept, ...changes }) === JSON.stringify(kept)) return;
  store({ ...kept, ...changes, seenAt: Date.now() });
}

export function forgetTable(table: string): void {
  removeLocal(PREFIX + table);
  unstored.delete(table);
  rereadTables();
}
