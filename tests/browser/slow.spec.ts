import { findBrowser, launchOptions } from '../../src/build/find-browser.js';
import { button, expect } from './app.ts';
import { alternate, invite, join, test, turnOf } from './devices.ts';
import { look } from './inspection.ts';
import { HOST } from './playwright.config.ts';

test.use({
  launchOptions: {
    ...launchOptions([HOST]),
    executablePath: findBrowser({ needsWholeBrowser: true }),
  },
});

const SECURE = { host: '127.0.0.1', serviceWorkers: 'allow', permissions: ['notifications'] };

/** Runs in the page. A real subscription would come from the browser maker's service. */
function useStandIn(subscription) {
  const given = { endpoint: subscription.endpoint, toJSON: () => subscription };
  PushManager.prototype.subscribe = async () => given;
  PushManager.prototype.getSubscription = async () => given;
}

/** Hands a message to the worker, as the browser does once it has decrypted it. */
async function deliver(page, message) {
  const session = await page.context().newCDPSession(page);
  const found = new Promise((resolve) =>
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      const own = registrations.find(({ scopeURL }) => scopeURL.endsWith('/push/'));
      if (own) resolve(own);
    }),
  );
  await session.send('ServiceWorker.enable');
  const { registrationId, scopeURL } = await found;
  const { origin } = new URL(scopeURL);
  await session.send('ServiceWorker.deliverPushMessage', {
    origin,
    registrationId,
    data: JSON.stringify(message),
  });
}

/** Runs in the worker. Only a real tap may open a window, so the address is noted. */
async function tapNotification() {
  const [notification] = await self.registration.getNotifications();
  if (!notification) return undefined;
  const opened = new Promise((resolve) => (self.clients.openWindow = resolve));
  self.dispatchEvent(new NotificationEvent('notificationclick', { notification }));
  return [notification.title, notification.body, await opened];
}

test('a slow game tells a player of their turn while the app is closed, and a tap opens the table', async ({
  device,
  pushService,
}) => {
  const [ann, ben] = [await device({ locale: 'de-DE' }), await device(SECURE)];
  const browser = pushService.subscribe();
  await ben.context().addInitScript(useStandIn, browser.subscription);
  const hash = await invite(ann, 'chess', ['Ann', null], () =>
    ann.getByLabel('Tempo').selectOption('3 Tage pro Zug'),
  );
  await expect(ann.getByText(/nur bei einer https-Adresse/)).toBeVisible();
  await look(ann, 'slow waiting room');
  await ben.goto(`./${hash}`);
  await expect(ben.getByText('3 days a move')).toBeVisible();
  await join(ben, hash, 'Ben');
  await button(ben, 'Tell me').waitFor();
  await look(ben, 'push offer');
  await button(ben, 'Tell me').click();
  await expect(ben.getByRole('alert')).toContainText('gets a message');
  const address = ben.url();
  await ben.goto('./#/saved');

  await alternate([ann], 'e2e4');
  await expect(ann.getByRole('timer').first()).toHaveText(/2\sT 23\sh/);
  await expect.poll(() => browser.messages).toHaveLength(1);
  const worker = ben
    .context()
    .serviceWorkers()
    .find((each) => each.url().endsWith('/push.js'));
  await deliver(ben, browser.messages[0]);
  await expect
    .poll(() => worker.evaluate(tapNotification))
    .toEqual(['Chess with Ann', 'It is your turn.', address]);

  await ben.goto('./');
  await expect(ben.getByRole('link', { name: /Your turn/ })).toBeInViewport();
  await ben.goto(address);
  await turnOf(ben);
  await button(ben, 'At the table').click();
  await look(ben, 'slow table dialog');
  await ben.getByLabel('Tell me when it is my turn').uncheck();
  await expect(ben.getByLabel('Tell me when it is my turn')).not.toBeChecked();
});
