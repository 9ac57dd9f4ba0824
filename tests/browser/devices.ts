import { WAIT_SECONDS } from '../../src/online/protocol.ts';
import { Client, OPEN } from '../server/client.ts';
import { ServerProcess } from '../server/process.ts';
import { PushService } from '../server/push-service.ts';
import { answered, button, expect, noteFaults, test as base } from './app.ts';
import { Network } from './Network.ts';
import { HOST } from './playwright.config.ts';

const PHONE = { width: 390, height: 844 };

/** `device()` gives a page in a browser context of its own, on its own network to the real server. */
export const test = base.extend({
  pushService: [
    async ({ browserName: _ }, run) => {
      const service = await new PushService().start();
      await run(service);
      service.stop();
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ pushService }, run) => {
      const flags = ['--no-rate-limit', '--push-service', pushService.origin];
      const server = await new ServerProcess(flags).start();
      await run(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],
  // A device keeps its port from test to test, and so finds the app in its cache.
  networks: [
    async ({ server: _ }, run) => {
      const networks = [];
      await run(networks);
      for (const { relay } of networks) relay.close();
    },
    { scope: 'worker' },
  ],
  device: async ({ contexts, newContext, networks, server }, run) => {
    const faults = [];
    let count = 0;
    await run(async ({ host = HOST, ...options } = {}) => {
      const network = (networks[count++] ??= await new Network().start(server));
      const baseURL = `http://${host}:${network.relay.address().port}/`;
      const context = await newContext({ baseURL, viewport: PHONE, ...options });
      context.on('page', (tab) => noteFaults(tab, (url) => url.startsWith(baseURL), faults));
      return Object.assign(await context.newPage(), { network });
    });
    await contexts.giveBack();
    for (const network of networks) network.reset();
    expect(faults).toEqual([]);
  },
});

/** Sets a table up as a player would. `seats` are names, or null for another device. Computers fill up Hearts. */
export async function invite(page, game, seats, prepare = async () => {}) {
  await page.goto(`./#/${game}`);
  if (game === 'blackjack') await page.getByRole('radio', { name: String(seats.length) }).check();
  if (game === 'kartentreppe') await page.getByRole('radio').nth(1).check();
  if (game === 'hearts') {
    await page.getByRole('spinbutton').fill('1');
    for (let seat = seats.length; seat < 4; seat++)
      await page.getByRole('combobox').nth(seat).selectOption({ index: 2 });
  }
  for (const [seat, name] of seats.entries()) {
    if (name === null) await page.getByRole('combobox').nth(seat).selectOption({ index: 1 });
    else await page.getByRole('textbox').nth(seat).fill(name);
  }
  await prepare();
  await page.locator('[type="submit"]').click();
  await page.waitForURL(/#\/table\//);
  return new URL(page.url()).hash;
}

export async function join(page, hash, name) {
  await page.goto(`./${hash}`);
  await page.getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
  await expect(button(page, /^(Join|Mitspielen)$/)).toBeHidden();
}

/** Ann, who moves first, and Ben at a table whose game has begun. */
export async function pair(device, game, prepare) {
  const [ann, ben] = [await device(), await device()];
  const hash = await invite(ann, game, ['Ann', null], prepare && (() => prepare(ann)));
  await join(ben, hash, 'Ben');
  for (const page of [ann, ben]) await page.locator('[data-stage]').waitFor();
  return { ann, ben, hash };
}

/** The same at a table that waits as briefly as any can, which only a program can ask for. */
export async function pairWithShortWait(device, server, game) {
  const creator = await Client.connect(server);
  const setup = { players: [OPEN, OPEN] };
  const { table } = await creator.ask('create', { game, setup, waitSeconds: WAIT_SECONDS.least });
  creator.close();
  const [ann, ben, hash] = [await device(), await device(), `#/table/${table}`];
  await join(ann, hash, 'Ann');
  await join(ben, hash, 'Ben');
  for (const page of [ann, ben]) await page.locator('[data-stage]').waitFor();
  return { ann, ben, hash };
}

export const playerList = (page) => page.locator('[class*="playerList"]');

export function turnOf(page) {
  return page.locator('[data-takes-moves]').waitFor();
}

const DOUBLE_TAP_MS = 400;
const lastTapped = new WeakMap();

/** No person taps a square again as soon as a test can, so the page would take it for a double tap. */
async function tapSquare(page, name) {
  if (lastTapped.get(page) === name)
    await page.evaluate((ms) => new Promise((done) => setTimeout(done, ms)), DOUBLE_TAP_MS);
  lastTapped.set(page, name);
  await page.locator(`[data-drop="${name}"]`).click();
}

/** Chess moves as squares, each made by the next of the pages in its turn. */
export async function alternate(pages, moves) {
  for (const [index, move] of moves.split(' ').entries()) {
    const page = pages[index % pages.length];
    await turnOf(page);
    for (const name of move.match(/[a-h][1-8]/g)) await tapSquare(page, name);
    await answered(page);
  }
}

export async function fromTableDialog(page, name) {
  await button(page, /^(At the table|Am Tisch)$/).click();
  await button(page.getByRole('dialog'), name).click();
}

/** The second button is the one that confirms. */
export async function giveUp(page) {
  const name = /^(Resign|Aufgeben|Leave the table|Tisch verlassen)$/;
  await fromTableDialog(page, name);
  await button(page.getByRole('dialog'), name).click();
}
