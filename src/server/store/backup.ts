import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import Libsql from 'libsql';
import { fail, ok, type Result } from '../../../machines/core/result.ts';
import { isRow } from './database.ts';
import { SCHEMA_VERSION } from './schema.ts';
import { COMPANIONS, createPrivateFile, createPrivateFolder, JOURNALS } from './sqliteFiles.ts';
import { hasCode, isLocked, whenUnlocked } from './sqliteLocks.ts';

export type BackupProblem = 'noDatabase' | 'noFolder' | 'wouldOverwrite';
export type RestoreProblem = 'noFile' | 'notABackup' | 'newerBackup' | 'inUse';

const SQLITE_HEADER = 'SQLite format 3\0';
const ROOT = 0;

function isDamaged(error: unknown): boolean {
  return hasCode(error, 'SQLITE_NOTADB') || hasCode(error, 'SQLITE_CORRUPT');
}

function hasJournal(path: string): boolean {
  return JOURNALS.some((ending) => fs.existsSync(path + ending));
}

function removeCompanions(path: string): void {
  for (const ending of COMPANIONS) fs.rmSync(path + ending, { force: true });
}

/** SQLite follows a link, and keeps the companions beside its target. */
function followed(path: string): string {
  return fs.existsSync(path) ? fs.realpathSync(path) : path;
}

function withFile<Value>(path: string, flags: string, task: (file: number) => Value): Value {
  const file = fs.openSync(path, flags);
  try {
    return task(file);
  } finally {
    fs.closeSync(file);
  }
}

function withDatabase<Value>(address: string, task: (database: Libsql.Database) => Value): Value {
  const database = new Libsql(address);
  try {
    return task(database);
  } finally {
    database.close();
  }
}

/** Copies one moment of a database to a private file beside `target`, for `finish` to move. */
async function withCopy<Value>(
  address: string,
  target: string,
  finish: (copy: string) => Value,
): Promise<Value> {
  const copy = `${target}.${randomUUID()}.part`;
  createPrivateFile(copy);
  try {
    // Unlike SQLite's backup call, this does not start again at every write.
    const statement = `VACUUM INTO '${copy.replaceAll("'", "''")}'`;
    await whenUnlocked(() => withDatabase(address, (database) => database.exec(statement)));
    withFile(copy, 'r+', fs.fsyncSync);
    return finish(copy);
  } finally {
    fs.rmSync(copy, { force: true });
    removeCompanions(copy);
  }
}

/** A backup replaces an earlier one, but no other file and no database that is in use. */
function mayOverwrite(target: string, database: string): boolean {
  const isPart = ['', ...COMPANIONS].some((ending) => target === database + ending);
  if (isPart || hasJournal(target)) return false;
  if (!fs.existsSync(target)) return true;
  if (!fs.statSync(target).isFile()) return false;
  const start = Buffer.alloc(SQLITE_HEADER.length);
  const length = withFile(target, 'r', (file) => fs.readSync(file, start));
  return length === 0 || start.toString() === SQLITE_HEADER;
}

/** Writes the whole database to one file, while a server may be writing to it. */
export async function backUp(path: string, file: string): Promise<Result<null, BackupProblem>> {
  if (!fs.existsSync(path)) return fail('noDatabase');
  const [database, target] = [followed(path), followed(file)];
  // It is not made, since it may be a disk that is not mounted.
  if (!fs.existsSync(dirname(target))) return fail('noFolder');
  if (!mayOverwrite(target, database)) return fail('wouldOverwrite');
  await withCopy(database, target, (copy) => fs.renameSync(copy, target));
  return ok(null);
}

/** Opened like this, a backup is not changed, and may lie on a disk that is read-only. */
function readOnlyAddress(file: string): string {
  return `${pathToFileURL(file).href}?${hasJournal(file) ? 'mode=ro' : 'immutable=1'}`;
}

function problemOf(backup: Libsql.Database): RestoreProblem | undefined {
  const valueOf = (sql: string): unknown => {
    const [row = {}] = backup.prepare(sql).all().filter(isRow);
    return Object.values(row)[0];
  };
  try {
    if (valueOf('PRAGMA integrity_check') !== 'ok') return 'notABackup';
    if (!valueOf("SELECT 1 FROM sqlite_master WHERE name = 'spieltisch_schema'"))
      return 'notABackup';
    const version = Number(valueOf('SELECT max(version) FROM spieltisch_schema'));
    return version > SCHEMA_VERSION ? 'newerBackup' : undefined;
  } catch (error) {
    if (isDamaged(error)) return 'notABackup';
    throw error;
  }
}

/** Any connection is in the way of this lock. Giving it up folds the `-wal` into the file. */
function isInUse(path: string): boolean {
  if (!fs.existsSync(path)) return false;
  try {
    withDatabase(path, (database) =>
      database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT'),
    );
    return false;
  } catch (error) {
    if (isLocked(error)) return true;
    if (isDamaged(error)) return false;
    throw error;
  }
}

/** A private file of root's would lock out a server that runs as another user. */
function giveToOwner(copy: string, database: string): void {
  if (process.getuid?.() !== ROOT) return;
  const { uid, gid } = fs.statSync(fs.existsSync(database) ? database : dirname(database));
  fs.chownSync(copy, uid, gid);
}

/** Returns the database's new name, or null if there was none. */
function moveAside(database: string): string | null {
  const kept = `${database}.replaced-${new Date().toISOString().replaceAll(':', '-')}`;
  for (const ending of ['', ...JOURNALS]) {
    if (fs.existsSync(database + ending)) fs.renameSync(database + ending, kept + ending);
  }
  removeCompanions(database);
  return fs.existsSync(kept) ? kept : null;
}

/** Makes a backup the database, and returns where the one before it is kept. */
export async function restore(
  path: string,
  file: string,
): Promise<Result<string | null, RestoreProblem>> {
  if (!fs.existsSync(file)) return fail('noFile');
  // Node's error says why a file cannot be read, and SQLite's does not.
  fs.accessSync(file, fs.constants.R_OK);
  if (!fs.statSync(file).isFile()) return fail('notABackup');
  const [database, backup] = [followed(path), readOnlyAddress(followed(file))];
  const problem = withDatabase(backup, problemOf);
  if (problem) return fail(problem);
  createPrivateFolder(dirname(database));
  return withCopy(backup, database, (copy) => {
    giveToOwner(copy, database);
    if (isInUse(database)) return fail('inUse');
    const kept = moveAside(database);
    fs.renameSync(copy, database);
    return ok(kept);
  });
}
