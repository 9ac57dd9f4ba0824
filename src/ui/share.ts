import { copyText } from './clipboard.ts';

/** `closed`: the player closed the share sheet. `failed`: it could be neither shared nor copied. */
export type ShareOutcome = 'shared' | 'closed' | 'copied' | 'failed';

async function copy(text: string): Promise<ShareOutcome> {
  if (copyText(text)) return 'copied';
  // A refused sheet may have used up the tap, which the clipboard API can often do without.
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** Opens the share sheet. Where there is none or it is refused, copies the link, or else the text. */
export async function share(content: { text: string; url?: string }): Promise<ShareOutcome> {
  const plain = content.url ?? content.text;
  if (!('share' in navigator)) return copy(plain);
  try {
    await navigator.share(content);
    return 'shared';
  } catch (error) {
    const isClosed = error instanceof DOMException && error.name === 'AbortError';
    return isClosed ? 'closed' : copy(plain);
  }
}
