import { useEffect } from 'react';
import { PUSH_WORKER_PATH, type Status } from '../../../online/protocol.ts';
import type { RemoteHost } from '../../../online/RemoteHost.ts';
import { language, useLanguage } from '../../../ui/settings.ts';
import { untilReady } from '../../updates/serviceWorker.ts';
import { changeTable, keptTables } from '../my-tables/keptTables.ts';
import type { pushWords } from './messages.ts';
import { OWN_ADDRESS } from '../connection/server.ts';

// A browser has one subscription, which it gives to each table that may tell it something.

export type PushObstacle = keyof typeof pushWords.en.cannot;

/** No page is in this scope, so the push worker does not displace the offline worker. */
const SCOPE = `${OWN_ADDRESS}push/`;

/** Why this browser cannot be told anything, if that is known beforehand. */
export function pushObstacle(): PushObstacle | undefined {
  if (!isSecureContext) return 'insecure';
  const hasPush =
    'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;
  if (hasPush) return Notification.permission === 'denied' ? 'blocked' : undefined;
  // Only Safari on an iPhone or iPad has this field.
  return 'standalone' in navigator && navigator.standalone === false
    ? 'notInstalled'
    : 'unsupported';
}

async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(OWN_ADDRESS + PUSH_WORKER_PATH, {
    scope: SCOPE,
  });
  const coming = registration.installing ?? registration.waiting;
  if (!registration.active && coming) await untilReady(coming, 'activated');
  return registration;
}

async function subscriptionFor(applicationServerKey: string): Promise<PushSubscription> {
  const { pushManager } = await activeWorker();
  const options = { userVisibleOnly: true, applicationServerKey };
  return pushManager.subscribe(options).catch(async (error: unknown) => {
    // It has one for another key, since the server has been started on other data.
    if (!(error instanceof DOMException && error.name === 'InvalidStateError')) throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

async function subscribe(host: RemoteHost): Promise<PushObstacle | undefined> {
  const lang = language.get();
  const given = await host.ask('pushKey', { lang });
  if (!given.ok) return 'noServer';
  const subscription = await subscriptionFor(given.value.key).catch(() => undefined);
  if (!subscription) return 'noService';
  const taken = await host.ask('subscribe', { subscription: subscription.toJSON(), lang });
  if (taken.ok) return undefined;
  return taken.problem?.code === 'badRequest' ? 'otherService' : 'noServer';
}

export async function turnPushOn(
  host: RemoteHost,
  code: string,
): Promise<PushObstacle | undefined> {
  if ((await Notification.requestPermission()) !== 'granted') return 'blocked';
  const obstacle = await subscribe(host);
  if (!obstacle) changeTable(code, { wantsPush: true });
  return obstacle;
}

export async function turnPushOff(
  host: RemoteHost,
  code: string,
): Promise<PushObstacle | undefined> {
  if (!keptTables.get().get(code)?.wantsPush) return undefined;
  const subscription = await (await activeWorker()).pushManager.getSubscription();
  const outcome =
    subscription && (await host.ask('unsubscribe', { endpoint: subscription.endpoint }));
  if (outcome && !outcome.ok) return 'noServer';
  changeTable(code, { wantsPush: false });
  return undefined;
}

/** A browser may change its subscription and a player their language, so each visit gives both anew. */
export function usePushRenewal(host: RemoteHost, { code }: Status): void {
  const chosen = useLanguage();
  useEffect(() => {
    const isWanted = keptTables.get().get(code)?.wantsPush && pushObstacle() === undefined;
    if (isWanted && Notification.permission === 'granted') void subscribe(host);
  }, [host, code, chosen]);
}
