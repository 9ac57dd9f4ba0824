import { readFileSync } from 'node:fs';
import { saveOf } from '../support/games.ts';
import { button, downloaded, expect } from './app.ts';
import { test } from './project.ts';
import { handOver, row, storedTexts } from './storage.ts';

const players = ['Ann', 'Ben', 'Cy'].map((name) => ({ name }));
const lots = [70_000, 72_000, 74_000, 76_000, 78_000];
// Ben pays too much for the one lot, and the least debt wins.
const SAVE = {
  ...saveOf('auction', { players, rounds: 1, lots }, ['bid 71117', 'bid 74447', 'bid 72227']),
  played: true,
};
const TABLE = 'K7MQ2XDP9R';
// Old enough to be forgotten, if its game were loaded.
const SEAT = JSON.stringify({
  table: TABLE,
  token: 'mine',
  game: 'auction',
  phase: 'saved',
  seenAt: 0,
});
const NOT_LOADED = /no game “auction”.*--load/;

test('a game of three has its places, and outlasts an app without it', async ({
  project,
  open,
}) => {
  project.link();
  project.write('auction.js', readFileSync('tests/games/auction.js', 'utf8'));
  const address = await project.serve('--load', 'auction.js');
  const page = await open(address);
  async function serveAgain(...args) {
    const { hash } = new URL(page.url());
    await page.goto('about:blank');
    await project.stop();
    await project.serve('--port', new URL(address).port, ...args);
    await page.goto(`./${hash}`);
  }

  await button(page, 'Menu').waitFor();
  await handOver(page, JSON.stringify(SAVE));
  await expect(page.locator('[data-tally]')).toHaveText(/Ann 0.5\s*Ben 0\s*Cy 0.5/);
  await button(page, 'Review').click();
  await expect(page.getByText('This game has no sample and no advisor')).toBeVisible();
  const stored = await page.evaluate(storedTexts);

  await serveAgain();
  await expect(row(page, 'Ann, Ben, Cy')).toContainText(NOT_LOADED);
  expect(JSON.parse(await downloaded(page, button(page, 'Export all')))).toMatchObject(SAVE);
  await handOver(page, JSON.stringify(SAVE));
  await expect(page.getByRole('alert')).toContainText(NOT_LOADED);

  const key = `spieltisch.table.${TABLE}`;
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, SEAT]);
  await page.reload();
  await row(page, 'Ann, Ben, Cy').waitFor();
  await page.goto(`./#/table/${TABLE}`);
  await expect(page.getByText(NOT_LOADED)).toBeVisible();
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(SEAT);

  await serveAgain('--load', 'auction.js');
  await page.goto('./#/saved');
  await expect(row(page, /1.\sAnn, 1.\sCy, 3.\sBen/)).toContainText('Ann and Cy share the win');
  expect(await page.evaluate(storedTexts)).toEqual(stored);
});
