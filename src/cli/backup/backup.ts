import { resolve } from 'node:path';
import { messageOf } from '../../../machines/core/result.ts';
import { backUp, restore } from '../../server/store/backup.ts';
import { DATABASE_FILE, makePrivate } from '../../server/store/sqliteFiles.ts';
import { Failure, WrongCall } from '../failure.ts';
import { dataFolder } from '../io/folders.ts';
import { print } from '../io/output.ts';
import { backupWords as words } from '../messages/backup.ts';

interface BackupOptions {
  readonly data?: string;
}

/** The folder that `serve` would use. */
function folderOf({ data }: BackupOptions): string {
  if (data === undefined && process.env.DATABASE_URL) throw new WrongCall(words.postgres);
  return resolve(data ?? dataFolder());
}

export async function writeBackup(file: string, options: BackupOptions): Promise<void> {
  const database = resolve(folderOf(options), DATABASE_FILE);
  const target = resolve(file);
  const outcome = await backUp(database, target).catch((error: unknown) => {
    throw new Failure(words.notWritten(messageOf(error)));
  });
  if (outcome.ok) return print([words.written(target)]);
  throw new Failure(words[outcome.problem](outcome.problem === 'noDatabase' ? database : file));
}

export async function restoreBackup(file: string, options: BackupOptions): Promise<void> {
  const folder = folderOf(options);
  const database = resolve(folder, DATABASE_FILE);
  const outcome = await restore(database, resolve(file)).catch((error: unknown) => {
    throw new Failure(words.notRestored(messageOf(error)));
  });
  if (!outcome.ok)
    throw new Failure(words[outcome.problem](outcome.problem === 'inUse' ? database : file));
  makePrivate(folder, folder === dataFolder());
  const kept = outcome.value;
  return print([words.restored(database), ...(kept === null ? [] : [words.kept(kept)])]);
}
