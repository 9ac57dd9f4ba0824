import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { serveFiles } from '../../src/server/files.ts';
import { button, expect, nextPaint } from './app.ts';
import { square } from './boards.ts';
import { pair, test, turnOf } from './devices.ts';

/** Longer than an app with nothing to do takes to reload. */
const QUIET_MS = 5000;

/** Lets that time pass. A reload that it brings ends the wait for a paint, or is counted by then. */
async function letTimePass(page, ms = QUIET_MS) {
  await page.clock.runFor(ms);
  await nextPaint(page);
}

function countLoads(page) {
  const loads = { count: 0 };
  page.on('load', () => loads.count++);
  return loads;
}

/** Makes another build of the app in place: its first script gets a new name, as any change gives it. */
function rebuild(folder) {
  const { script } = JSON.parse(readFileSync(join(folder, 'build.json'), 'utf8'));
  renameSync(join(folder, script), join(folder, 'assets/index-next.js'));
  for (const name of readdirSync(folder, { recursive: true })) {
    const path = join(folder, name);
    if (name.endsWith('.gz')) rmSync(path);
    if (!/\.(?:js|json|html)$/.test(name)) continue;
    const text = readFileSync(path, 'utf8').replaceAll(basename(script), 'index-next.js');
    // These files keep their names, so the service worker needs a new revision of each.
    writeFileSync(
      path,
      name === 'sw.js' ? text.replaceAll(/"revision":(?:null|"\w+")/g, '"revision":"next"') : text,
    );
  }
}

test('at a table, the app reloads for a new build between moves, and only once', async ({
  device,
  server,
}) => {
  const { ann, ben } = await pair(device, 'chess');
  await ann.clock.install();
  await ann.reload();
  const [annsLoads, bensLoads] = [ann, ben].map(countLoads);
  await turnOf(ann);
  await square(ann, 'e2').click();
  // The page stays the old one, as behind a proxy that holds on to it.
  for (const page of [ann, ben])
    await page.route('**/build.json', (route) =>
      route.fulfill({ json: { script: 'assets/next.js' } }),
    );
  await server.restart();
  await expect.poll(() => bensLoads.count).toBe(1);
  await letTimePass(ann);
  expect(annsLoads.count).toBe(0);

  await square(ann, 'e4').click();
  await expect.poll(() => annsLoads.count).toBe(1);
  await expect(ann.locator('[data-on="e4"]')).toBeVisible();
  await turnOf(ben);
  await letTimePass(ann);
  expect([annsLoads.count, bensLoads.count]).toEqual([1, 1]);
});

test.describe('an app that its service worker has cached', () => {
  test.use({ serviceWorkers: 'allow' });

  test('updates itself on the start screen, but not while a game is only in memory', async ({
    newContext,
  }, testInfo) => {
    const folder = testInfo.outputPath('web');
    cpSync('.cache/web', folder, { recursive: true });
    const host = createServer(serveFiles(folder)).listen(0, '127.0.0.1');
    await once(host, 'listening');
    const context = await newContext({ baseURL: `http://127.0.0.1:${host.address().port}/` });
    const page = await context.newPage();
    await page.clock.install();
    await page.goto('./#/chess');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    rebuild(folder);

    const loads = countLoads(page);
    await page.evaluate(() => {
      window.transaction = IDBDatabase.prototype.transaction;
      IDBDatabase.prototype.transaction = () => {
        throw new DOMException('planted', 'QuotaExceededError');
      };
    });
    await button(page, 'Start game').click();
    await page.locator('[data-stage]').waitFor();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    const newWorker = async () => (await navigator.serviceWorker.ready).waiting?.state;
    await expect.poll(() => page.evaluate(newWorker)).toBe('installed');
    await page.evaluate(() => (location.hash = '#/chess'));
    await letTimePass(page, 2 * QUIET_MS);
    expect(loads.count).toBe(0);

    await page.evaluate(() => void (IDBDatabase.prototype.transaction = window.transaction));
    await expect(page.getByText('Spieltisch has been updated.')).toBeVisible();
    await expect(page.locator('script[src$="index-next.js"]')).toBeAttached();
    await expect(page.getByRole('link', { name: /Alice – Bob/ })).toBeVisible();
    host.close().closeAllConnections();
  });
});
