// Plain http has no service worker. There a reload alone gets the new files.

async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  return 'serviceWorker' in navigator ? navigator.serviceWorker.getRegistration() : undefined;
}

export function untilReady(
  worker: ServiceWorker,
  wanted: 'installed' | 'activated',
): Promise<void> {
  return new Promise((resolve, reject) => {
    worker.addEventListener('statechange', () => {
      if (worker.state === wanted) resolve();
      if (worker.state === 'redundant') reject(new Error('The service worker was discarded'));
    });
  });
}

/** `onReady` is called when the app first works offline. */
export function register(onReady: () => void): void {
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  if (!serviceWorker.controller)
    serviceWorker.addEventListener('controllerchange', onReady, { once: true });
  // Without it the app still works, only not offline.
  serviceWorker.register('./sw.js').catch(() => undefined);
}

export async function download(): Promise<void> {
  const registration = await findRegistration();
  await registration?.update();
  if (registration?.installing) await untilReady(registration.installing, 'installed');
}

export async function activate(): Promise<void> {
  const waiting = (await findRegistration())?.waiting;
  if (!waiting) return;
  waiting.postMessage({ type: 'SKIP_WAITING' });
  await untilReady(waiting, 'activated');
}
