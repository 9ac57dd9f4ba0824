import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../src/build/find-browser.js';
import { printed } from '../cli/printed.ts';
import { saveOf } from '../support/games.ts';
import { button, chooseFromMenu, downloaded, expect, openSave, test } from './app.ts';
import { square, tapMoves } from './boards.ts';
import { FOOLS_MATE, SHORTEST_GAME } from './saves.ts';
import { gameLinks, handOver, row, storedLines, storedSave, storedTexts } from './storage.ts';
import { storeGames } from './store-games.ts';

const RELEASED = JSON.parse(readFileSync('tests/files/storage-1.json', 'utf8'));
const OLD = {
  ...RELEASED,
  'spieltisch.game.torn': '{"format":1,"ga',
  'spieltisch.game.newer': '{"format":2}',
};
const OLD_TEXTS = Object.fromEntries(
  Object.entries(OLD).flatMap(([key, text]) =>
    key.startsWith('spieltisch.game.') ? [[key.split('.')[2], text]] : [],
  ),
);
const idOf = (name) => Object.keys(OLD_TEXTS).find((id) => OLD_TEXTS[id].includes(name));
const oldKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => !key.includes('.setting.')));

async function leaveOldEntries(page) {
  if (page.url() === 'about:blank') await page.goto('./icons/icon.svg');
  await page.evaluate((all) => Object.assign(localStorage, all), OLD);
}

test.describe('the first release’s storage', () => {
  test('is taken over whole by two tabs at once, and stays at its routes', async ({
    page,
    context,
  }) => {
    await leaveOldEntries(page);
    const other = await context.newPage();
    await Promise.all([page, other].map((tab) => tab.goto('./#/saved')));
    for (const tab of [page, other]) await expect(gameLinks(tab)).toHaveCount(6);
    expect([await page.evaluate(storedTexts), await oldKeys(page)]).toEqual([OLD_TEXTS, []]);

    await expect(row(page, 'needs a newer version')).toBeVisible();
    expect(await downloaded(page, button(row(page, 'not valid JSON'), 'Export'))).toBe(
      OLD_TEXTS.torn,
    );
    await expect(row(page, 'Erin')).toContainText(/1 move.*1 Mar 2026/);
    // The imported win for Alice is not counted.
    await expect(row(page, 'Games won')).toContainText('Alice 0 Bob 1');
    await page.goto(`./#/chess/${idOf('Carol')}`);
    await expect(page.getByRole('timer', { name: 'Dave' })).toHaveText('4:10');
  });

  test('loses and doubles nothing when the move over is cut off before or after its write', async ({
    page,
  }) => {
    await leaveOldEntries(page);
    await page.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        const { transaction } = this;
        if (key === 'torn' && !sessionStorage.mended)
          transaction.commit = () => transaction.abort();
        return put.call(this, value, key);
      };
    });
    await page.goto(`./#/chess/${idOf('Erin')}`);
    await expect(square(page, 'c4')).toHaveAccessibleName('c4, white pawn');
    expect(await oldKeys(page)).toContain('spieltisch.game.torn');
    await page.evaluate('sessionStorage.mended = true');
    await page.reload();
    await tapMoves(page, 'e7e5');
    await expect.poll(async () => (await storedSave(page)).moves).toEqual(['c4', 'e5']);

    await leaveOldEntries(page);
    await chooseFromMenu(page, 'Saved games');
    await expect.poll(() => oldKeys(page)).toEqual([]);
    expect(await page.evaluate(storedTexts)).toEqual({
      ...OLD_TEXTS,
      [idOf('Erin')]: expect.stringContaining('"e5"'),
    });
  });
});

test('a move that was shown survives the browser being killed', async ({ baseURL }, {
  outputDir,
}) => {
  const { executablePath, args } = launchOptions();
  async function launch() {
    const flags = [
      '--headless',
      '--remote-debugging-port=0',
      `--user-data-dir=${outputDir}`,
      '--lang=en',
    ];
    const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    const child = spawn(executablePath, [...args, ...flags, ...sandbox, 'about:blank'], {
      detached: true,
    });
    const browser = await chromium.connectOverCDP(await printed(child.stderr, /ws:\S+(?=\s)/));
    const kill = () => process.kill(-child.pid, 'SIGKILL') && once(child, 'exit');
    return { page: await browser.contexts()[0].newPage(), kill };
  }

  const first = await launch();
  let address;
  try {
    await first.page.goto(`${baseURL}#/chess`);
    await first.page.locator('[type="submit"]').click();
    await tapMoves(first.page, 'e2e4 e7e5 g1f3');
    address = first.page.url();
    await first.page
      .locator('[data-drop="f3"][aria-label*=","]:not([aria-label*="empty"])')
      .waitFor();
  } finally {
    await first.kill();
  }
  const second = await launch();
  try {
    await second.page.goto(address);
    await second.page.locator('[data-stage]').waitFor();
    expect(await storedLines(second.page)).toEqual(['e4 e5 Nf3']);
  } finally {
    await second.kill();
  }
});

test('with storage full, an import is marked, outlasts a reload, and is saved once there is room', async ({
  page,
  context,
  baseURL,
}) => {
  page.on('dialog', (dialog) => dialog.accept());
  const session = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto('./#/saved');
  await page.getByText('No game is saved yet').waitFor();
  await handOver(page, JSON.stringify(saveOf('chess', {}, ['e4'])));
  await tapMoves(page, 'e7e5');
  await chooseFromMenu(page, 'Saved games');
  await page.reload();
  await expect(row(page, 'Alice')).toContainText('Not saved');
  const warning = page.getByRole('alert').filter({ hasText: 'full or blocked' });
  expect(JSON.parse(await downloaded(page, button(warning, 'Export'))).moves).toEqual(['e4', 'e5']);

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(warning).toBeHidden();
  expect(await storedLines(page)).toEqual(['e4 e5']);
});

test('with storage blocked, play goes on with a warning and an export', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get });
  });
  await page.goto('./#/chess');
  await button(page, 'Start game').click();
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  await tapMoves(page, 'e2e4');
  expect(JSON.parse(await downloaded(page, button(page, 'Export'))).moves).toEqual(['e4']);
});

test('a tab stands back for another, and two moves at one instant both survive', async ({
  page,
  context,
}) => {
  await page.addInitScript('navigator.storage.persist = async () => (window.hasAsked = true)');
  await openSave(page, saveOf('chess'));
  const other = await context.newPage();
  await other.goto(page.url());
  await tapMoves(other, 'e2e4');
  await button(page, 'Carry on here').click();

  // Neither hears of the other's move, as when they are closer together than a message takes.
  const moves = [
    [page, 'e7', 'e5'],
    [other, 'c7', 'c5'],
  ];
  for (const [tab, from] of moves) {
    await tab.evaluate('BroadcastChannel.prototype.postMessage = () => {}');
    await square(tab, from).click();
  }
  const at = Date.now() + 300;
  const clickAt = (target, time) => void setTimeout(() => target.click(), time - Date.now());
  await Promise.all(moves.map(([tab, , to]) => square(tab, to).evaluate(clickAt, at)));
  await expect.poll(() => storedLines(page)).toEqual(['e4 c5', 'e4 e5']);
  await expect.poll(() => page.url() === other.url()).toBe(false);
  expect(await page.evaluate('hasAsked')).toBe(true);
});

test('Undo brings back every deleted game, and keeps moves that were made meanwhile', async ({
  page,
  context,
}) => {
  await storeGames(page, {
    mate: FOOLS_MATE,
    cards: SHORTEST_GAME,
    open: saveOf('chess', {}, ['d4']),
  });
  const other = await context.newPage();
  await other.goto('./#/chess/open');
  await square(other, 'd4').waitFor();
  await page.goto('./#/saved');
  for (const left of [2, 1, 0]) {
    await button(page, 'Delete').click();
    await expect(gameLinks(page)).toHaveCount(left);
  }
  await expect(page.getByRole('alert')).toContainText('3 games were deleted');
  await tapMoves(other, 'd7d5');
  await expect(gameLinks(page)).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(row(page, '19 : 42')).toBeVisible();
  await expect(row(page, 'Games won')).toHaveCount(2);
  expect(await storedLines(page)).toEqual([
    SHORTEST_GAME.moves.join(' '),
    'd4 d5',
    'f3 e5 g4 Qh4#',
  ]);
});

test('a setting follows to another tab', async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page, other].map((tab) => tab.goto('./')));
  await button(other, 'Start game').waitFor();
  await button(page, 'Menu').click();
  await page.getByLabel('Deutsch').check();
  await expect(button(other, 'Spiel starten')).toBeVisible();
});
