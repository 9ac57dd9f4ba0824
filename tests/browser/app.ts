import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';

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
  page: async ({ page, baseURL }, run) => {
    const faults = [];
    noteFaults(page, (url) => url.startsWith(baseURL), faults);
    await run(page);
    expect(faults.filter((fault) => !fault.includes('planted'))).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole('button', { name }).first();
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

/** Leaves a save as the first release would have, and goes to its table. */
export async function openSave(page, save, suffix = '') {
  const id = `test${++stored}`;
  if (page.url() === 'about:blank') await page.goto('./');
  const address = `#/${save.game}/${id}${suffix}`;
  await page.evaluate(
    ([key, text, hash]) => {
      localStorage.setItem(key, text);
      location.hash = hash;
    },
    [`spieltisch.game.${id}`, JSON.stringify(save), address],
  );
  await page.waitForFunction((key) => localStorage.getItem(key) === null, `spieltisch.game.${id}`, {
    polling: 20,
  });
  await page.locator('[data-stage]').waitFor();
}

/** A move is stored before it is shown, which takes longer than a test's next command. */
export function answered(page) {
  return page.locator('[aria-busy="true"]').waitFor({ state: 'detached' });
}

export async function chooseFromMenu(page, name) {
  await button(page, /^(Menu|Menü)$/).click();
  await button(page.getByRole('dialog'), name).click();
}

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return readFileSync(await download.path(), 'utf8');
}
