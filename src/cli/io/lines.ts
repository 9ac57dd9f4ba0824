import { MAX_FILE_BYTES } from '../../../machines/core/limits.ts';
import { decode } from '../../text/decode.ts';

const NEWLINE = 0x0a;

/** A line over the size limit is null and, unlike with `readline`, is never held in memory. */
export async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<string | null> {
  let parts: Buffer[] = [];
  let size = 0;
  const add = (part: Buffer): void => {
    size += part.length;
    if (size > MAX_FILE_BYTES) parts = [];
    else parts.push(part);
  };
  const finish = (): string | null => {
    const line = size > MAX_FILE_BYTES ? null : decode(Buffer.concat(parts));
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
