import { existsSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Query } from './database.ts';
import { SqliteFile, type Write } from './SqliteFile.ts';
import { isLocked, whenUnlocked } from './sqliteLocks.ts';

/** It has to reach the disk, and SQLite skips a row that is updated to what it was. */
const TEST_WRITE =
  'REPLACE INTO spieltisch_schema (rowid, version) SELECT rowid, version FROM spieltisch_schema';

interface QueuedWrite extends Write {
  readonly resolve: (changes: number) => void;
  readonly reject: (error: unknown) => void;
}

/** The file is made by the first write, so that playing at one screen leaves none behind. */
export async function openSqlite(path: string): Promise<Database> {
  let opening: Promise<SqliteFile> | undefined;
  let queued: QueuedWrite[] = [];
  let flushing = Promise.resolve();
  let hasWriteFailed = false;
  let isClosed = false;

  function open(): Promise<SqliteFile> {
    opening ??= SqliteFile.open(path).catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    return opening;
  }

  async function flush(): Promise<void> {
    await nextTurn();
    const writes = queued;
    queued = [];
    try {
      const changes = (await open()).write(writes);
      if (changes.some((count) => count > 0)) hasWriteFailed = false;
      for (const [index, { resolve }] of writes.entries()) resolve(changes[index] ?? 0);
    } catch (error) {
      if (!isLocked(error)) hasWriteFailed = true;
      for (const { reject } of writes) reject(error);
    }
  }

  function enqueue(write: Write): Promise<number> {
    return new Promise((resolve, reject) => {
      if (isClosed) return reject(new Error('The database is closed'));
      if (queued.push({ ...write, resolve, reject }) === 1) flushing = flush();
    });
  }

  const write: Database['write'] = (sql, values) => whenUnlocked(() => enqueue({ sql, values }));
  const read: Query = async (sql, values) => {
    if (!opening && !existsSync(path)) return [];
    return whenUnlocked(async () => (await open()).read(sql, values));
  };

  if (existsSync(path)) await whenUnlocked(open);
  return {
    read,
    write,
    async check() {
      // Only a write shows that the disk takes one, but anybody may ask, and often.
      if (hasWriteFailed) await write(TEST_WRITE, []);
      else await read('SELECT version FROM spieltisch_schema');
    },
    // A second server on the same file catches up without notices.
    notify: () => undefined,
    onNotice: () => undefined,
    async close() {
      isClosed = true;
      await flushing;
      const file = await opening;
      if (file) await whenUnlocked(() => file.checkpoint()).finally(() => file.close());
    },
  };
}
