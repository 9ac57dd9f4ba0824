import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

// The service worker, which keeps every file of one build for use offline.

declare const self: Window & {
  /** The build writes the list of its files here. */
  readonly __WB_MANIFEST: PrecacheEntry[];
  skipWaiting(): Promise<void>;
};

// A new version waits until the app asks for it, so no game is reloaded in the middle of a move.
self.addEventListener('message', ({ data }: MessageEvent<{ type?: string } | null>) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

clientsClaim();
// Every route is in the hash. Any other address below the app's is another site's page.
// oxlint-disable-next-line no-underscore-dangle -- Workbox looks for this name.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
