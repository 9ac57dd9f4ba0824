import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { test as base, expect } from '@playwright/test';
import { launchOptions } from '../../src/build/find-browser.js';
import { ServerProcess } from '../server/process.ts';
import { PushService } from '../server/push-service.ts';
import { answered, button, noteFaults } from './app.ts';

/** It leads to loopback, but to a browser it is plain http on a network: no secure context. */
export const HOST = 'spieltisch.test';

/** One device's network, as a relay on loopback that can be slow, cut, or silently dead. */
class Network {
  delayMs = 0;
  #state = 'up';
  #sockets = new Set();
  #webSockets = [];

  async start(server) {
    this.relay = createServer((near) => {
      if (this.#state !== 'up') return near.destroy();
      const far = connect(server.port, '127.0.0.1');
      near.on(
        'data',
        (bytes) => bytes.includes('Upgrade: websocket') && this.#webSockets.push(near, far),
      );
      this.#carry(near, far);
      return this.#carry(far, near);
    });
    await once(this.relay.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  #carry(from, to) {
    this.#sockets.add(from.setNoDelay());
    const later = (task) => this.#sockets.has(from) && setTimeout(() => task(), this.delayMs);
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => later(() => to.end())).on('error', () => {});
  }

  /** The open WebSockets swallow everything from now on, as after a phone's sleep. */
  goDead() {
    for (const socket of this.#webSockets) this.#sockets.delete(socket);
  }

  cut() {
    this.#state = 'down';
    for (const socket of this.#sockets) socket.destroy();
  }

  restore() {
    this.#state = 'up';
  }
}

/** `device()` gives a page in a browser context of its own, on its own network to the real server. */
export const test = base.extend({
  launchOptions: [
    {
      ...launchOptions(),
      args: [...launchOptions().args, `--host-resolver-rules=MAP ${HOST} 127.0.0.1`],
    },
    { scope: 'worker' },
  ],
  pushService: async ({ browserName: _ }, run) => {
    const service = await new PushService().start();
    await run(service);
    service.stop();
  },
  server: async ({ pushService }, run) => {
    const flags = ['--no-rate-limit', '--push-service', pushService.origin];
    const server = await new ServerProcess(flags).start();
    await run(server);
    await server.remove();
  },
  device: async ({ browser, server }, run) => {
    const [pages, faults] = [[], []];
    await run(async ({ host = HOST, ...options } = {}) => {
      const network = await new Network().start(server);
      const baseURL = `http://${host}:${network.relay.address().port}/`;
      const viewport = { width: 390, height: 844 };
      const context = await browser.newContext({ baseURL, viewport, ...options });
      context.on('page', (tab) => noteFaults(tab, (url) => url.startsWith(baseURL), faults));
      const page = Object.assign(await context.newPage(), { network });
      pages.push(page);
      return page;
    });
    for (const page of pages) {
      await page.context().close();
      page.network.cut();
      page.network.relay.close();
    }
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

export async function playToEnd(page) {
  await page.evaluate('Object.assign(player, { haste: 50, patience: 24 })');
  for (;;) {
    const next = await page.evaluateHandle('player.next()');
    if (await next.evaluate((found) => found === window.player.rematchButton())) return;
    // The other's move may take the button away.
    const isHeld = await next.evaluate((found) => found.matches('[data-held]'));
    await next
      .click({ timeout: 2000, position: isHeld ? { x: 10, y: 20 } : undefined })
      .catch(() => {});
  }
}

/** The second button is the one that confirms. */
export async function giveUp(page) {
  const name = /^(Resign|Aufgeben|Leave the table|Tisch verlassen)$/;
  await fromTableDialog(page, name);
  await button(page.getByRole('dialog'), name).click();
}
