import * as v from 'valibot';
import { parseStored, removeSession, takeSession, writeSession } from '../../ui/webStorage.ts';
import { createStore } from '../../ui/store.ts';
import { say } from '../../ui/toasts.ts';
import { noteBegun } from '../daily/results.ts';
import type { Change } from '../storage/entry.ts';
import { KnownGames, SPARE_SEED } from '../storage/KnownGames.ts';
import { deleteEntries, readEntries } from '../storage/storedEntries.ts';
import { openText } from '../../catalog/open.ts';
import { storeGames } from '../storage/outbox.ts';
import type { Listed } from '../storage/series.ts';
import { savedWords } from './messages.ts';

const KEY = 'spieltisch.deleted';

const deletedSchema = v.array(v.object({ id: v.string(), text: v.string() }));

type Deleted = v.InferOutput<typeof deletedSchema>;

/** What Undo would bring back. It lasts until it is used or dismissed, or the tab is closed. */
export const deleted = createStore<Deleted>([]);

function setDeleted(games: Deleted): void {
  // If the new list cannot be stored, the old one must not be left in its place.
  removeSession(KEY);
  writeSession(KEY, JSON.stringify(games));
  deleted.set(games);
}

setDeleted(parseStored(deletedSchema, takeSession(KEY)) ?? []);

export async function deleteGames(ids: readonly string[], games: readonly Listed[]): Promise<void> {
  const listed = games.filter(({ id }) => ids.includes(id));
  const removed = await deleteEntries(ids).catch(() => null);
  if (!removed) return say(savedWords, 'notDeleted');
  for (const { game, daily, over, isPlayedHere } of listed)
    if (daily !== undefined && isPlayedHere && !over) noteBegun(game, daily);
  setDeleted([...deleted.get(), ...removed.map(({ id, text }) => ({ id, text }))]);
}

export function forgetDeleted(): void {
  setDeleted([]);
}

/** Overwrites no move that was made meanwhile, and doubles no game that was imported meanwhile. */
export async function undoDeleting(): Promise<void> {
  const games = deleted.get();
  const known = new KnownGames((await readEntries()).value, [], SPARE_SEED);
  const changes: Change[] = [];
  for (const game of games) {
    const opened = await openText(game.text).catch(() => undefined);
    const placement = opened?.ok ? await known.placeDeleted(opened.value) : undefined;
    if (placement?.type !== 'known') changes.push(placement?.change ?? game);
  }
  void storeGames(changes);
  setDeleted(deleted.get().filter((game) => !games.includes(game)));
}
