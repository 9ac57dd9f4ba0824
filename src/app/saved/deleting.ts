import * as v from 'valibot';
import { language } from '../../ui/settings.ts';
import { takeSession, writeSession } from '../../ui/storage.ts';
import { createStore } from '../../ui/store.ts';
import { toast } from '../../ui/toasts.ts';
import { noteBegun } from '../daily/results.ts';
import { discard } from '../storage/library.ts';
import { keep } from '../storage/outbox.ts';
import { wholeSeries, type Listed } from '../storage/series.ts';
import { savedWords } from './messages.ts';

const KEY = 'spieltisch.deleted';

const deletedSchema = v.array(v.object({ id: v.string(), text: v.string() }));
const stashSchema = v.fallback(v.pipe(v.string(), v.parseJson(), deletedSchema), []);

type Deleted = v.InferOutput<typeof deletedSchema>;

/** What Undo would bring back. It lasts until it is used or waved away, or the tab is closed. */
export const deleted = createStore<Deleted>([]);

function setDeleted(games: Deleted): void {
  // Should the new list find no room, the old one must not stand in for it.
  takeSession(KEY);
  writeSession(KEY, JSON.stringify(games));
  deleted.set(games);
}

setDeleted(v.parse(stashSchema, takeSession(KEY)));

/** A match goes as a whole. */
export async function deleteGame(id: string, games: readonly Listed[]): Promise<void> {
  const series = wholeSeries(id, games);
  const ids = series.length > 0 ? series.map((game) => game.id) : [id];
  const removed = await discard(ids).catch(() => null);
  if (!removed) return toast.set({ text: savedWords[language.get()].notDeleted });
  for (const { game, daily, over } of series)
    if (daily !== undefined && !over) noteBegun(game, daily);
  return setDeleted([
    ...deleted.get(),
    ...removed.map((entry) => ({ id: entry.id, text: entry.text })),
  ]);
}

export function forgetDeleted(): void {
  setDeleted([]);
}

/** Overwrites no move that was made meanwhile. */
export function undoDeleting(): void {
  void keep(deleted.get());
  forgetDeleted();
}
