import { serverWords } from '../text/messages/online.ts';
import { MAX_REQUEST_BYTES, MAX_REQUEST_KILOBYTES } from './limits.ts';
import { Refusal, refusal } from './refusals.ts';

function sizeOf(payload: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(payload));
  } catch {
    // It is nested deeper than the stack.
    return Infinity;
  }
}

/** A request has one object of a modest size, or nothing. */
export function readPayload([payload = {}, ...more]: readonly unknown[]): object {
  if (sizeOf(payload) > MAX_REQUEST_BYTES) {
    throw new Refusal('badRequest', (language) =>
      serverWords[language].tooLarge(MAX_REQUEST_KILOBYTES),
    );
  }
  const fields = payload ?? {};
  const isPlain =
    typeof fields === 'object' && fields.constructor !== Buffer && !Array.isArray(fields);
  if (!isPlain || more.length > 0) throw refusal('badRequest');
  return fields;
}
