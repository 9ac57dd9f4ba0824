import { isUtf8 } from 'node:buffer';
import { MAX_FILE_BYTES } from '../../../machines/core/limits.ts';

const NEWLINE = 0x0a;

/** Detecting an encoding takes longer than a move does, so a program's usual lines skip it. */
async function textOf(line: Buffer): Promise<string> {
  return isUtf8(line) ? line.toString() : (await import('../../text/decode.ts')).decode(line);
}

/** A line over the size limit is null and, unlike with `readline`, is never held in memory. */
export async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<string | null> {
  let parts: Buffer[] = [];
  let size = 0;
  const add = (part: Buffer): void => {
    size += part.length;
    if (size > MAX_FILE_BYTES) parts = [];
    else parts.push(part);
  };
  const finish = (): Promise<string> | null => {
    const line = size > MAX_FILE_BYTES ? null : textOf(Buffer.concat(parts));
    parts = [];
    size = 0;
    return line;
  };

  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield finish();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  if (size > 0) yield finish();
}
