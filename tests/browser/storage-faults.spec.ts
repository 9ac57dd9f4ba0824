import { saveOf } from '../support/games.ts';
import { button, chooseFromMenu, downloaded, expect, openSave, test } from './app.ts';
import { square, tapMoves } from './boards.ts';
import { expectAccessible, expectToFit } from './inspection.ts';
import { FOOLS_MATE } from './saves.ts';
import { gameLinks, handOver, row, storedLines } from './storage.ts';
import { storeGames } from './store-games.ts';

const SIZES = [
  [320, 568],
  [390, 844],
  [1280, 720],
];

/** Runs in the page. It keeps each connection, and fails the transactions of the mode in `failing`. */
function tamper() {
  const { transaction } = IDBDatabase.prototype;
  window.connections = new Set();
  IDBDatabase.prototype.transaction = function (stores, mode = 'readonly') {
    window.connections.add(this);
    if (sessionStorage.failing === mode) throw new DOMException('', 'UnknownError');
    return transaction.call(this, stores, mode);
  };
}

const fail = (page, mode) => page.evaluate((each) => (sessionStorage.failing = each), mode);
const closeConnections = (page) => page.evaluate('connections.forEach((each) => each.close())');

async function openSavedWithTwo(page) {
  await storeGames(page, { mate: FOOLS_MATE, open: saveOf('chess', {}, ['d4']) });
  await page.goto('./#/saved');
  await expect(gameLinks(page)).toHaveCount(2);
}

test.beforeEach(({ page }) => page.addInitScript(tamper));

test('a connection that has closed is opened again, for a move and for the list', async ({
  page,
}) => {
  await openSave(page, saveOf('chess'));
  await closeConnections(page);
  await tapMoves(page, 'e2e4');
  expect(await storedLines(page)).toEqual(['e4']);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await closeConnections(page);
  await chooseFromMenu(page, 'Saved games');
  await expect(gameLinks(page)).toHaveCount(1);
});

test('a read that fails shows as a failure, and can be tried again', async ({ page }) => {
  await openSavedWithTwo(page);
  await fail(page, 'readonly');
  await button(page, 'Export all').click();
  await expect(page.getByRole('alert')).toContainText('the export is incomplete');
  for (const [address, wanted] of [
    ['saved', gameLinks(page).first()],
    ['chess', page.getByRole('heading', { name: 'Carry on' })],
    ['chess/open', square(page, 'd4')],
  ]) {
    await fail(page, 'readonly');
    await page.goto(`./#/${address}`);
    await page.reload();
    await expect(page.locator('main')).toContainText('could not be read');
    await expect(page.locator('main')).not.toContainText(/No game is saved|not stored/);
    await expectToFit(page, `not read ${address.replace('/', ' ')}`, SIZES);
    await fail(page, '');
    await button(page, 'Try again').click();
    await expect(wanted).toBeVisible();
  }
});

test('nothing comes in a second time because the stored games could not be read', async ({
  page,
}) => {
  await openSavedWithTwo(page);
  await fail(page, 'readonly');
  await handOver(page, JSON.stringify(FOOLS_MATE));
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await fail(page, '');
  expect(await storedLines(page)).toEqual(['d4', 'f3 e5 g4 Qh4#']);
});

test('Undo does not double a game that was imported meanwhile', async ({ page }) => {
  await openSavedWithTwo(page);
  const file = await downloaded(page, button(page, 'Export all'));
  await button(row(page, 'Bob wins'), 'Delete').click();
  await expect(gameLinks(page)).toHaveCount(1);
  await handOver(page, { 'all.jsonl': file });
  await button(page.getByRole('dialog'), 'Saved games').click();
  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeHidden();
  expect(await storedLines(page)).toEqual(['d4', 'f3 e5 g4 Qh4#']);
});

test('a deletion that fails says so, and Undo outlasts a visit to a game and a reload', async ({
  page,
}) => {
  await openSavedWithTwo(page);
  await fail(page, 'readwrite');
  await button(page, 'Delete').click();
  await expect(page.getByRole('alert')).toHaveText(/was not deleted/);
  await expect(gameLinks(page)).toHaveCount(2);

  await fail(page, '');
  await button(page.getByRole('alert'), 'Close').click();
  await button(page, 'Delete').click();
  await expect(gameLinks(page)).toHaveCount(1);
  await expectToFit(page, 'undo', SIZES);
  await expectAccessible(page, 'undo');
  await gameLinks(page).click();
  await page.locator('[data-stage]').waitFor();
  await expect(button(page, 'Undo')).toBeHidden();
  await page.reload();
  await page.goBack();
  await button(page, 'Undo').click();
  await expect(gameLinks(page)).toHaveCount(2);
  expect(await storedLines(page)).toEqual(['d4', 'f3 e5 g4 Qh4#']);
});

test('a player with games that the browser may erase is told, and only then', async ({ page }) => {
  const warning = page.getByRole('note').filter({ hasText: 'may erase your games' });
  await page.addInitScript(() => {
    navigator.storage.persist = navigator.storage.persisted = async () => 'granted' in localStorage;
  });
  await openSave(page, saveOf('chess'));
  await chooseFromMenu(page, 'Saved games');
  await expect(gameLinks(page)).toHaveCount(1);
  await expect(warning).toBeHidden();

  await gameLinks(page).click();
  await tapMoves(page, 'e2e4');
  await chooseFromMenu(page, 'New game');
  await expect(warning).toContainText('Export them');
  await expect(warning).toBeInViewport({ ratio: 1 });
  await expectToFit(page, 'may be erased', SIZES);
  await chooseFromMenu(page, 'Saved games');
  await button(warning, 'Close').click();
  await expect(warning).toBeHidden();

  await page.evaluate('localStorage.clear(); localStorage.granted = true');
  await page.reload();
  await expect(gameLinks(page)).toHaveCount(1);
  await expect(warning).toBeHidden();
});
