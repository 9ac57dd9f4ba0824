import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** The encodings that a file may have: the detector's name for each, and the web's. */
const LABELS: Readonly<Record<string, string>> = {
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'windows-1252': 'windows-1252',
};

/** Most files are plain UTF-8, and the detector takes far longer to say so. UTF-16 has zero bytes. */
function asUtf8(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function detectedEncoding(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(LABELS),
    // The first letter that is not ASCII may come at the very end.
    maxBytes: bytes.length + 1,
  });
  return LABELS[encoding?.toLowerCase() ?? ''];
}

/** Reads UTF-8, UTF-16 and Windows-1252, with or without a byte-order mark. */
export function decode(bytes: Uint8Array): string {
  return asUtf8(bytes) ?? legacyHookDecode(bytes, detectedEncoding(bytes));
}
