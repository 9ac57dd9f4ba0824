import * as v from 'valibot';
import { isGameId } from '../../games/list.ts';
import { keys, read, remove, write } from '../../ui/storage.ts';
import { createStore } from '../../ui/store.ts';

// This device's seats at tables on the server, with what a list shows of each. One entry a table,
// so that two tabs never overwrite each other's.

const PREFIX = 'spieltisch.table.';

const keptSchema = v.object({
  table: v.string(),
  token: v.string(),
  game: v.optional(
    v.pipe(
      v.string(),
      v.check((id) => isGameId(id)),
    ),
  ),
  seats: v.optional(v.array(v.number()), []),
  players: v.optional(v.array(v.nullable(v.string())), []),
  /** A table is `saved` once its finished game is among the saved games. */
  phase: v.optional(v.picklist(['waiting', 'ownTurn', 'othersTurn', 'left', 'saved']), 'waiting'),
  /** This device has said yes to a rematch, which may begin while it is elsewhere. */
  awaitsRematch: v.optional(v.boolean(), false),
  /** A move that the server has not confirmed. */
  pending: v.nullish(v.object({ move: v.string(), version: v.number() }), null),
  seenAt: v.number(),
});
const storedSchema = v.pipe(v.string(), v.parseJson(), keptSchema);

export type KeptTable = v.InferOutput<typeof keptSchema>;

function readAll(): Map<string, KeptTable> {
  const found = keys().flatMap((key) => {
    const kept = key.startsWith(PREFIX) && v.safeParse(storedSchema, read(key));
    return kept && kept.success ? [kept.output] : [];
  });
  return new Map(found.map((kept) => [kept.table, kept]));
}

export const keptTables = createStore<ReadonlyMap<string, KeptTable>>(readAll());

addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && keptTables.set(readAll()));

function store(kept: KeptTable): void {
  write(PREFIX + kept.table, JSON.stringify(kept));
  keptTables.set(new Map(keptTables.get()).set(kept.table, kept));
}

export function keepTable(table: string, token: string): KeptTable {
  const kept = v.parse(keptSchema, { table, token, seenAt: Date.now() });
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
  keptTables.set(new Map([...keptTables.get()].filter(([id]) => id !== table)));
}
