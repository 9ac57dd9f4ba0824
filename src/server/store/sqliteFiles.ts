import { chmodSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// The records hold the seeds of games under way, so only their owner may read these files.

export const DATABASE_FILE = 'tables.sqlite';
/** SQLite applies a file with one of these endings to whatever database lies beside it. */
export const JOURNALS = ['-wal', '-journal'];
export const COMPANIONS = [...JOURNALS, '-shm'];

const PRIVATE_FOLDER = 0o700;
const PRIVATE_FILE = 0o600;
const OWNER_BITS = 0o700;
const OTHERS_BITS = 0o077;
/** The database, its companions, and copies such as those that a restore keeps. */
const OWN_FILE = /^tables.*\.sqlite/;

export function createPrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
}

/** SQLite would make it readable for all. Its companions get the mode that it has. */
export function createPrivateFile(path: string): void {
  // Closing a file that SQLite has open would give up this process's locks on it.
  if (existsSync(path)) return;
  writeFileSync(path, '', { flag: 'a', mode: PRIVATE_FILE });
}

/** False if others keep their access, as where the file is another user's. */
function closeToOthers(path: string): boolean {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  if ((mode & OTHERS_BITS) === 0) return true;
  try {
    chmodSync(path, mode & OWNER_BITS);
    return true;
  } catch {
    return false;
  }
}

/**
 * Closes a data folder that is already there to other users, and returns the files that stay open.
 * A folder that holds other things too, such as `/tmp`, keeps its own mode unless it `isOurs`.
 */
export function makePrivate(folder: string, isOurs: boolean): string[] {
  if (!existsSync(folder)) return [];
  const names = readdirSync(folder);
  const own = names.filter((name) => OWN_FILE.test(name));
  if (isOurs || own.length === names.length) closeToOthers(folder);
  return own.map((name) => join(folder, name)).filter((path) => !closeToOthers(path));
}
