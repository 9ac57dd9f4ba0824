// The service worker that shows a push message, and opens its table at a tap. It has a scope of
// its own, so it works beside the offline one, and in an app that has none.

/**
 * @typedef {Event & {
 *   waitUntil?(task?: Promise<unknown>): void,
 *   data?: { json(): { title: string, body: string, route: string } },
 *   notification?: Notification,
 * }} WorkerEvent
 */

/**
 * @type {typeof globalThis & {
 *   skipWaiting?(): Promise<void>,
 *   registration?: ServiceWorkerRegistration,
 *   clients?: { openWindow(url: string): Promise<unknown> },
 * }}
 */
const scope = globalThis;

const APP = new URL('.', location.href).href;

/** @param {WorkerEvent} event */
function show(event) {
  if (!event.data) return;
  const { title, body, route } = event.data.json();
  // A table's message takes the place of its last one.
  const options = { body, tag: route, renotify: true, icon: `${APP}icons/icon-192.png` };
  event.waitUntil?.(scope.registration?.showNotification(title, options));
}

/** @param {WorkerEvent} event */
function openTable(event) {
  event.notification?.close();
  // An open tab cannot be told by its address here, which is the one that it was loaded with.
  event.waitUntil?.(scope.clients?.openWindow(`${APP}#${event.notification?.tag}`));
}

addEventListener('install', () => void scope.skipWaiting?.());
addEventListener('push', show);
addEventListener('notificationclick', openTable);
