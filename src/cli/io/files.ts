import { createReadStream } from 'node:fs';
import { profileLinesIn } from '../../../machines/core/files.ts';
import type { Found } from '../../../machines/core/format.ts';
import { MAX_FILE_BYTES } from '../../../machines/core/limits.ts';
import { fail, messageOf } from '../../../machines/core/result.ts';
import { listGames } from '../../catalog/open.ts';
import { codeOf, Failure } from '../failure.ts';
import { cliWords } from '../messages/cli.ts';

const WORDED_CODES = ['ENOENT', 'EISDIR', 'EACCES', 'EROFS', 'ENOSPC', 'EEXIST'] as const;

export function failureOf(error: unknown, path: string): Failure {
  if (error instanceof Failure) return error;
  const words = cliWords.files;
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

export interface GameFile {
  /** A file that holds no game at all counts as one game that cannot be read. */
  readonly games: readonly Found[];
  /** Its bytes, if it is one save and nothing else, so that writing it anew loses nothing. */
  readonly bareSave?: Buffer;
}

export async function readGames(path: string): Promise<GameFile> {
  const bytes = await readBytes(path).catch((error: unknown) => {
    throw failureOf(error, path);
  });
  if (bytes === null) return { games: [fail({ type: 'fileTooLarge' })] };
  const { decode } = await import('../../text/decode.ts');
  const text = decode(bytes);
  const games = await listGames(text);
  if (!games.ok) return { games: [games] };
  const isAlone = games.value.length === 1 && profileLinesIn(text).length === 0;
  const isBare = isAlone && /^\s*\{\s*"/.test(text);
  return { games: games.value, bareSave: isBare ? bytes : undefined };
}
