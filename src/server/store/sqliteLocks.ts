import { setTimeout as sleep } from 'node:timers/promises';

/** How long to wait for another process that holds the lock. */
const LOCK_WAIT_MS = 2000;
const RETRY_MS = 10;

/** The codes are extended ones, such as `SQLITE_BUSY_RECOVERY`. */
export function hasCode(error: unknown, code: `SQLITE_${string}`): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith(code);
}

export function isLocked(error: unknown): boolean {
  return hasCode(error, 'SQLITE_BUSY');
}

/** Tries again while the database is locked. SQLite's own waiting would stop the whole thread. */
export async function whenUnlocked<Value>(task: () => Value | Promise<Value>): Promise<Value> {
  const end = performance.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      return await task();
    } catch (error) {
      if (!isLocked(error) || performance.now() >= end) throw error;
    }
    await sleep(RETRY_MS);
  }
}
