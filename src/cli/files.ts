import { createReadStream, renameSync, rmSync, writeFileSync } from 'node:fs';
import { decode, type Found } from '../../machines/core/files.ts';
import { MAX_FILE_BYTES } from '../../machines/core/limits.ts';
import { fail } from '../../machines/core/result.ts';
import { listGames } from '../games/open.ts';
import type { Language } from '../text/language.ts';
import { codeOf, Failure, messageOf } from './failure.ts';
import { cliWords } from './messages.ts';

const WORDED_CODES = ['ENOENT', 'EISDIR', 'EACCES', 'EEXIST'] as const;

function failureOf(error: unknown, path: string, language: Language): Failure {
  const words = cliWords[language].files;
  const code = WORDED_CODES.find((known) => known === codeOf(error));
  return new Failure(code ? words[code](path) : words.other(path, messageOf(error)));
}

/** Stops at the limit, whatever the size of the file. Null if it is over. */
async function readBytes(path: string): Promise<Buffer | null> {
  const source: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A file that holds no game at all counts as one game that cannot be read. */
export async function readGames(path: string, language: Language): Promise<Found[]> {
  const bytes = await readBytes(path).catch((error: unknown) => {
    throw failureOf(error, path, language);
  });
  if (bytes === null) return [fail({ type: 'fileTooLarge' })];
  const games = await listGames(decode(bytes));
  return games.ok ? games.value : [games];
}

/** Replaces a file only if told to, and then in one step, so that a crash leaves the old one. */
export function writeGame(path: string, text: string, replaces: boolean, language: Language): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(replaces ? draft : path, text, { flag: 'wx' });
    if (replaces) renameSync(draft, path);
  } catch (error) {
    if (replaces) rmSync(draft, { force: true });
    throw failureOf(error, path, language);
  }
}
