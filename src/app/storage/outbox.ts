import { createQueue } from '../../../machines/core/queue.ts';
import { createStore } from '../../ui/store.ts';
import { announceChange } from './changes.ts';
import { writeAll } from './database.ts';
import type { Change } from './entry.ts';
import { askToPersist } from './persistence.ts';

// Every write goes through here, one transaction at a time. What the database does not take stays
// in memory, where it can be read like any other game, and is tried again until it is taken.

export interface Outgoing extends Change {
  /** It is still somewhere else, so nobody need be warned if it cannot be written. */
  readonly isBackedUp?: boolean;
  readonly onCopy?: (id: string) => void;
}

const RETRY_MS = 3000;

const outbox = new Map<string, Outgoing>();

export const enqueue = createQueue();

/** The games whose latest moves would be lost with this page. */
export const unsavedIds = createStore<readonly string[]>([]);

export function outgoing(): ReadonlyMap<string, Outgoing> {
  return outbox;
}

function updateUnsavedIds(failed: readonly string[]): void {
  const before = unsavedIds.get();
  const ids = [...new Set([...before, ...failed])].filter(
    (id) => outbox.get(id)?.isBackedUp === false,
  );
  if (ids.join() !== before.join()) unsavedIds.set(ids);
}

export function withdraw(id: string): void {
  outbox.delete(id);
  updateUnsavedIds([]);
}

/** A change that was made while this one was on its way replaces what is now stored. */
function noteWritten(sent: Outgoing, id: string): void {
  const latest = outbox.get(sent.id);
  if (latest === sent) outbox.delete(sent.id);
  else if (latest && id === sent.id) outbox.set(id, { ...latest, replaces: sent.text });
  if (id !== sent.id) sent.onCopy?.(id);
}

async function send(ids: readonly string[]): Promise<void> {
  const changes = ids.flatMap((id) => outbox.get(id) ?? []);
  const destinations = await writeAll(changes);
  askToPersist();
  for (const [index, change] of changes.entries())
    noteWritten(change, destinations[index]?.id ?? change.id);
  updateUnsavedIds([]);
  announceChange(destinations.flatMap(({ id, change }) => (change ? id : [])));
}

/** One by one and the smallest first, since there may be room for only some. */
async function sendRest(): Promise<void> {
  const rest = [...outbox.values()].toSorted((a, b) => a.text.length - b.text.length);
  for (const { id } of rest) await enqueue(() => send([id]));
}

let retryTimer: ReturnType<typeof setTimeout> | undefined;

/** A timer and not a chart, since the first screen loads this file and no XState. */
function retryLater(): void {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(() => void sendRest().catch(retryLater), RETRY_MS);
}

/** Resolves once the changes are stored, or with false once it is clear that they must wait. */
export async function storeGames(changes: readonly Outgoing[]): Promise<boolean> {
  for (const change of changes) {
    const { replaces } = outbox.get(change.id) ?? change;
    outbox.set(change.id, { isBackedUp: false, ...change, replaces });
  }
  const ids = changes.map(({ id }) => id);
  try {
    await enqueue(() => send(ids));
    return true;
  } catch {
    updateUnsavedIds(ids);
    announceChange();
    retryLater();
    return false;
  }
}
