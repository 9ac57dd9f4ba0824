import { isUtf8 } from 'node:buffer';

/** Loading the encoding detector takes longer than most commands do, so plain UTF-8 skips it. */
export async function decodeText(bytes: Buffer): Promise<string> {
  // UTF-16 without a byte-order mark can be valid UTF-8 too, but is full of zero bytes.
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  const { decode } = await import('../text/decode.ts');
  return decode(bytes);
}
