import { test as base, expect } from '@playwright/test';
import { matchOf } from '../support/games.ts';

export { expect };

/** Every test also fails on an error in the page, a policy violation, or a request to another origin. */
export const test = base.extend({
  page: async ({ page, baseURL }, run) => {
    const faults = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on(
      'console',
      (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
    );
    page.on(
      'request',
      (request) =>
        request.url().startsWith('http') &&
        !request.url().startsWith(baseURL) &&
        faults.push(request.url()),
    );
    await run(page);
    expect(faults.filter((fault) => !fault.includes('planted'))).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole('button', { name }).first();
export const prompt = (page) => page.locator('[data-prompt]');
export const handCard = (page, card) =>
  page.locator(`[data-row="hand"]:has([data-card="${card}"])`);
export const square = (page, name) => page.locator(`[data-drop="${name}"]`);

export function cardsInPage(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('[data-card]')].map(({ dataset }) => dataset.card),
  );
}

/** Gives the page's time at that paint. */
export function nextPaint(page) {
  return page.evaluate(
    () =>
      new Promise((painted) =>
        requestAnimationFrame(() => setTimeout(() => painted(performance.now()))),
      ),
  );
}

let stored = 0;

/** Puts a save into the browser's storage and goes to its table. */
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
  await page.locator('[data-stage]').waitFor();
}

export async function storedSave(page) {
  const id = /#\/\w+\/(\w+)/.exec(page.url())[1];
  return JSON.parse(
    await page.evaluate((key) => localStorage.getItem(key), `spieltisch.game.${id}`),
  );
}

export async function storedMatch(page) {
  return matchOf(await storedSave(page));
}

export async function uncover(page) {
  await page.locator('[data-cover] button').click();
  await expect(page.locator('[data-row="hand"]')).toHaveCount(5);
}

export async function chooseFromMenu(page, name) {
  await button(page, /^(Menu|Menü)$/).click();
  await button(page.getByRole('dialog'), name).click();
}

export async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

export async function tapMoves(page, moves) {
  for (const name of moves.match(/[a-h][1-8]/g)) await square(page, name).click();
}
