import { readFileSync } from 'node:fs';
import { button, downloaded, expect, test } from './app.ts';
import { fillBrowser } from './released.ts';
import { gameLinks, handOver, row } from './storage.ts';

// Written by version 1.1.0: a match that Alice won though Bob won its second game, a daily deal
// that is begun, three games of chess, and an analysis of Erin's from before her latest move.
const RELEASED = JSON.parse(readFileSync('tests/released/browser-1.1.json', 'utf8'));
const ANALYSIS = 'spieltisch.setting.chess.analysis';

async function fill(page, stored) {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 13));
  await fillBrowser(page, stored);
  await page.goto('./#/saved');
}

async function analysisOf(page, name) {
  await page.goto('./#/saved');
  await row(page, name).getByRole('link').click();
  if (name !== 'Analysis') await button(page, 'Analysis board').click();
  return downloaded(page, button(page, 'Download as PGN'));
}

async function expectEverything(page) {
  await expect(gameLinks(page)).toHaveCount(5);
  await expect(row(page, 'Match')).toContainText(/79 : 72.*Alice wins/);
  await expect(row(page, 'Games won')).toContainText('Alice 1 Bob 0');
  expect(await analysisOf(page, 'Erin')).toContain('1. e4 e5 2. Nf3 ( 2. f4 exf4 ) *');
  expect(await analysisOf(page, 'Carol')).toContain('1. e4 c5 *');
  expect(await analysisOf(page, 'Grace')).toContain('1. d4 d5 ( 1... Nf6 ) *');

  await page.goto('./#/kartentreppe/daily');
  await expect(page.getByText('2026-12-31 · Won 120:80 · 1 day in a row')).toBeVisible();
  await button(page, 'Carry on').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Daily deal');
  const { scores } = JSON.parse(await page.evaluate('localStorage["spieltisch.profile"]'));
  expect(scores).toEqual({ blackjack: { 'hard 16 v 10': { right: 2, tried: 3 } } });
}

test('all that version 1.1 stored opens, and gives the same screens after Export all', async ({
  page,
  newContext,
}) => {
  await fill(page, RELEASED);
  await expectEverything(page);
  const left = await page.evaluate(() => Object.keys(localStorage));
  expect(left.filter((key) => key in RELEASED.localStorage)).toEqual([]);

  await page.goto('./#/saved');
  const file = await downloaded(page, button(page, 'Export all'));
  const elsewhere = await (await newContext()).newPage();
  await elsewhere.clock.setFixedTime(new Date(2027, 0, 1, 14));
  await elsewhere.goto('./#/saved');
  await elsewhere.getByText('No game is saved yet').waitFor();
  await handOver(elsewhere, { 'all.jsonl': file });
  await expect(elsewhere.getByRole('dialog')).toContainText('5 games imported · Profile imported');
  await button(elsewhere.getByRole('dialog'), 'Saved games').click();
  await expectEverything(elsewhere);
});

test('an analysis that two games could claim becomes one of its own', async ({ page }) => {
  const { pgn } = JSON.parse(RELEASED.localStorage[ANALYSIS]);
  await fill(page, {
    ...RELEASED,
    localStorage: { [ANALYSIS]: JSON.stringify({ pgn, origin: '1. e4' }) },
  });
  expect(await analysisOf(page, 'Analysis')).toContain('1. e4 e5 2. f4 exf4 *');
  expect(await analysisOf(page, 'Erin')).toContain('1. e4 e5 2. Nf3 *');
});
