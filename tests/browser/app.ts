import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { Contexts } from './contexts.ts';
import { storeGames } from './store-games.ts';

export { expect };

/** Notes each error in the page, policy violation, and request to an address other than the app's. */
export function noteFaults(page, isOwn, faults) {
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on(
    'console',
    (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
  );
  page.on('request', (request) => {
    if (request.url().startsWith('http') && !isOwn(request.url())) faults.push(request.url());
  });
}

/** Every test also fails on such a fault. */
export const test = base.extend({
  contexts: [({ browser }, run) => run(new Contexts(browser)), { scope: 'worker' }],
  newContext: async (
    {
      contexts,
      baseURL,
      viewport,
      locale,
      hasTouch,
      isMobile,
      reducedMotion,
      serviceWorkers,
      timezoneId,
    },
    run,
  ) => {
    const usual = {
      baseURL,
      viewport,
      locale,
      hasTouch,
      isMobile,
      reducedMotion,
      serviceWorkers,
      timezoneId,
    };
    await run((options) => contexts.take({ ...usual, ...options }));
    await contexts.giveBack();
  },
  context: async ({ newContext }, run) => run(await newContext()),
  page: async ({ context, baseURL }, run) => {
    const page = await context.newPage();
    const faults = [];
    noteFaults(page, (url) => url.startsWith(baseURL), faults);
    await run(page);
    expect(faults.filter((fault) => !fault.includes('planted'))).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole('button', { name }).first();
export const dialog = (page) => page.getByRole('dialog');
export const prompt = (page) => page.locator('[data-prompt]');

/** Gives the page's time at that paint. */
export function nextPaint(page) {
  return page.evaluate(
    () =>
      new Promise((painted) =>
        requestAnimationFrame(() => setTimeout(() => painted(performance.now()))),
      ),
  );
}

/** The page's clock runs on until the call arrives, and a time that it has passed by then is refused. */
export const pauseClock = (page) => page.clock.pauseAt(Date.now() + 60_000);

export const WORKER = /assets\/worker-/;

/** No computer player will ever answer. */
export function stallComputers(context) {
  return context.route(WORKER, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
}

let stored = 0;

/** Stores a save, and goes to its table. */
export async function openSave(page, save, suffix = '') {
  const id = `test${++stored}`;
  await storeGames(page, { [id]: save });
  const address = `#/${save.game}/${id}${suffix}`;
  const isOpen = await page.evaluate((hash) => {
    const root = document.querySelector('#root');
    document.querySelector('[data-stage]')?.setAttribute('data-before', '');
    if (root) location.hash = hash;
    return root !== null;
  }, address);
  if (!isOpen) await page.goto(`./${address}`);
  await page.locator('[data-stage]:not([data-before])').waitFor();
  // A screen listens to keys once it is painted.
  await nextPaint(page);
}

/** A move is stored before it is shown, which takes longer than a test's next command. */
export function answered(page) {
  return page.locator('[aria-busy="true"]').waitFor({ state: 'detached' });
}

/** The menu goes with its screen, so wait first for a screen that is on its way. */
export async function chooseFromMenu(page, name) {
  await button(page, /^(Menu|Menü)$/).click();
  await button(page.getByRole('dialog'), name).click();
}

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return readFileSync(await download.path(), 'utf8');
}
