import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** The encodings that a file may have: the detector's name for each, and the web's. */
const LABELS: Readonly<Record<string, string>> = {
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'windows-1252': 'windows-1252',
};

/** Reads UTF-8, UTF-16 and Windows-1252, with or without a byte-order mark. */
export function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(LABELS),
    // The first letter that is not ASCII may come at the very end.
    maxBytes: bytes.length + 1,
  });
  return legacyHookDecode(bytes, LABELS[encoding?.toLowerCase() ?? '']);
}
