// Takes the place of a service worker that the released app has left at this address, which would
// go on serving that app. It removes itself, and loads the open pages afresh.

/** @typedef {{ url: string, navigate(url: URL): Promise<unknown> }} Page */

/**
 * @type {typeof globalThis & {
 *   skipWaiting?(): Promise<void>,
 *   registration?: ServiceWorkerRegistration,
 *   clients?: { matchAll(): Promise<Page[]> },
 * }}
 */
const worker = globalThis;

/** The released app has gone there by itself, and the loaded game is to come first. */
const FIRST_SCREEN = '#/kartentreppe';

/** @param {Page} page */
function loadAfresh(page) {
  const address = new URL(page.url);
  if (address.hash === FIRST_SCREEN) address.hash = '';
  // Going to the same address would only scroll to its hash.
  else address.searchParams.set('fresh', String(Date.now()));
  return page.navigate(address);
}

async function leave() {
  await worker.registration?.unregister();
  const pages = (await worker.clients?.matchAll()) ?? [];
  await Promise.allSettled(pages.map(loadAfresh));
}

addEventListener('install', () => void worker.skipWaiting?.());
addEventListener('activate', () => void leave());
