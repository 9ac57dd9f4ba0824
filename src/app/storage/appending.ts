import { unwrap } from 'idb';
import { saveOf, type Opened } from '../../catalog/opened.ts';
import { connection, entryAt, inTransaction, putEntry } from './database.ts';
import { summarize } from './summarize.ts';

// A move is appended to its game's entry, at a cost that does not grow with the game.

/** A stored game's id, with the stamp that this tab last saw. */
interface Target {
  readonly id: string;
  readonly stamp: string;
}

function ending(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.addEventListener('complete', () => resolve());
    transaction.addEventListener('abort', () => reject(transaction.error));
  });
}

/**
 * Stores the moves after version `since`. Rejects if that fails, if another tab has made this move
 * first, or if the entry has been written anew or deleted.
 */
export async function append({ id, stamp }: Target, game: Opened, since: number): Promise<void> {
  const open = connection();
  if (!open) throw new Error('The database is not open.');
  const key: [string, string, number] = [id, stamp, since];
  const [save, summary] = [{ ...saveOf(game, since), analysis: undefined }, summarize(game)];
  // Nothing here waits for an answer, so the move takes one trip to the database.
  const writing = unwrap(open).transaction(['saves', 'moves', 'summaries'], 'readwrite');
  const entries = writing.objectStore('saves').index('stamp').count(stamp);
  writing.objectStore('moves').add(save, key);
  writing.objectStore('summaries').put(summary, id);
  writing.commit();
  await ending(writing);
  if (entries.result > 0) return;

  await inTransaction('readwrite', (undoing) =>
    Promise.all([
      undoing.objectStore('moves').delete(key),
      undoing.objectStore('summaries').delete(id),
    ]),
  );
  throw new Error('The entry has been replaced.');
}

/** Takes the appended moves into the entry's text, so that they stay few. */
export function compact({ id, stamp }: Target, newStamp: string): Promise<void> {
  return inTransaction('readwrite', async (writing) => {
    const entry = await entryAt(writing, id);
    if (entry?.stamp === stamp) await putEntry(writing, id, { ...entry, stamp: newStamp });
  });
}
