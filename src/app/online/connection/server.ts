import * as v from 'valibot';
import {
  INFO_PATH,
  type Payload,
  type ProtocolError,
  type RequestName,
} from '../../../online/protocol.ts';
import type { RemoteHost } from '../../../online/RemoteHost.ts';
import { socketsTo, TIMEOUT_MS } from '../../../online/socket.ts';
import { serverWords } from '../../../text/messages/online.ts';
import { consumePress } from '../../../ui/repeatedPresses.ts';
import { language } from '../../../ui/settings.ts';
import { sayIfSlow } from '../../../ui/slowAnswer.ts';
import { toast } from '../../../ui/toasts.ts';

// The server is the one that the page came from.

export const OWN_ADDRESS = new URL('.', location.href).href;
export const openSocket = socketsTo(OWN_ADDRESS);

const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const infoSchema = v.object({ address: v.nullable(v.string()) });
const FIRST_SERVER_ERROR = 500;

export type Reach =
  | { readonly type: 'shared'; readonly address: string }
  | { readonly type: 'loopback' | 'staticHost' | 'unreachable' };

/** Where other devices find this app. The address that this one has used is the surest. */
export async function findReach(): Promise<Reach> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(new URL(INFO_PATH, OWN_ADDRESS), { signal }).catch(() => undefined);
  if (!response || response.status >= FIRST_SERVER_ERROR) return { type: 'unreachable' };
  const info = v.safeParse(infoSchema, await response.json().catch(() => undefined));
  if (!info.success) return { type: 'staticHost' };
  const address = LOOPBACK.test(location.hostname) ? info.output.address : OWN_ADDRESS;
  return address === null ? { type: 'loopback' } : { type: 'shared', address };
}

export function showError(error: ProtocolError | null): void {
  toast.set({ text: error?.message ?? serverWords[language.get()].unreachable });
}

/** Makes a request that leaves the visit where it is, and tells the player if it fails. */
export async function request<Name extends RequestName>(
  host: RemoteHost,
  name: Name,
  payload: Payload<Name>,
): Promise<void> {
  consumePress();
  const outcome = await sayIfSlow(host.ask(name, { ...payload, lang: language.get() }));
  // The last yes to a rematch leads away from this table before its answer comes.
  if (!outcome.ok && host.connection.getSnapshot().status === 'active') showError(outcome.problem);
}
