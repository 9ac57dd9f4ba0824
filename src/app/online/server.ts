import * as v from 'valibot';
import { dialling, PATIENCE_MS } from '../../online/line.ts';
import { INFO_PATH, type ProtocolError } from '../../online/protocol.ts';
import { serverWords } from '../../text/messages/online.ts';
import { language } from '../../ui/settings.ts';
import { toast } from '../../ui/toasts.ts';

// The server is the one that the page came from.

export const OWN_ADDRESS = new URL('.', location.href).href;
export const dial = dialling(OWN_ADDRESS);

const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const infoSchema = v.object({ address: v.nullable(v.string()) });
const FIRST_SERVER_ERROR = 500;

export type Reach =
  | { readonly type: 'shared'; readonly address: string }
  | { readonly type: 'loopback' | 'staticHost' | 'unreachable' };

/** Where other devices find this app. The address that this one has used is the surest. */
export async function findReach(): Promise<Reach> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(new URL(INFO_PATH, OWN_ADDRESS), { signal }).catch(() => undefined);
  if (!response || response.status >= FIRST_SERVER_ERROR) return { type: 'unreachable' };
  const info = v.safeParse(infoSchema, await response.json().catch(() => undefined));
  if (!info.success) return { type: 'staticHost' };
  const address = LOOPBACK.test(location.hostname) ? info.output.address : OWN_ADDRESS;
  return address === null ? { type: 'loopback' } : { type: 'shared', address };
}

export function complain(error: ProtocolError | null): void {
  toast.set({ text: error?.message ?? serverWords[language.get()].unreachable });
}
