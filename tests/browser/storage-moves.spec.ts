import { saveOf } from '../support/games.ts';
import { button, chooseFromMenu, expect, openSave, test } from './app.ts';
import { square, tapMoves } from './boards.ts';
import { gameLinks, recordsIn, row, storedLines, storedSave } from './storage.ts';

/** Runs in the page. Notes how many characters each transaction is given to write. */
function noteWrites() {
  const sizes = new Map();
  window.takeWrites = () => {
    const taken = [...sizes.values()];
    sizes.clear();
    return taken;
  };
  for (const name of ['add', 'put']) {
    const write = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (value, key) {
      const size = JSON.stringify(value).length;
      sizes.set(this.transaction, (sizes.get(this.transaction) ?? 0) + size);
      return write.call(this, value, key);
    };
  }
}

/** Runs in the page. Opens the database as version 1.1 does, with one game in it. */
function openAsReleased(text) {
  const opening = indexedDB.open('spieltisch', 1);
  opening.addEventListener('upgradeneeded', () => {
    opening.result.createObjectStore('saves').put({ text, isPlayedHere: true }, 'old');
    for (const name of ['summaries', 'times']) opening.result.createObjectStore(name);
    opening.result.addEventListener('versionchange', () => opening.result.close());
  });
  return new Promise((done) => opening.addEventListener('success', () => done()));
}

const OPENED_D4 = JSON.stringify(saveOf('chess', {}, ['d4']));

test('a move in a long game is one small write, and appended moves stay few', async ({ page }) => {
  await page.addInitScript(noteWrites);
  const takenBack = Array.from({ length: 499 }, () => ['e4', 'takeback']).flat();
  const save = saveOf('chess', {}, [...takenBack, 'd4']);
  await openSave(page, save);
  await page.evaluate('takeWrites()');
  await tapMoves(page, 'd7d5');
  const [size] = await page.evaluate('takeWrites()');
  expect(JSON.stringify(save).length).toBeGreaterThan(7000);
  expect(size).toBeLessThan(1000);

  // That was move 1,000.
  await expect.poll(() => recordsIn(page, 'moves')).toEqual([]);
  await tapMoves(page, 'c2c4');
  expect((await storedSave(page)).moves).toEqual([...save.moves, 'd5', 'c4']);
  expect(await recordsIn(page, 'moves')).toHaveLength(1);
  await chooseFromMenu(page, 'Saved games');
  await expect(row(page, 'Alice')).toContainText('2 moves');
  await button(page, 'Delete').click();
  await expect(gameLinks(page)).toHaveCount(0);
  expect(await recordsIn(page, 'moves')).toEqual([]);
});

test('a move is not appended to a game that another tab has ended in another way', async ({
  page,
  context,
}) => {
  await openSave(page, saveOf('chess', {}, ['f3', 'e5', 'g4']));
  const other = await context.newPage();
  await other.goto(page.url());
  await other.evaluate('BroadcastChannel.prototype.postMessage = () => {}');
  await tapMoves(other, 'd8h4');
  await expect.poll(() => storedLines(page)).toEqual(['f3 e5 g4 Qh4#']);
  await expect.poll(() => recordsIn(page, 'moves')).toEqual([]);

  await tapMoves(page, 'd7d5');
  await expect.poll(() => storedLines(page)).toEqual(['f3 e5 g4 d5', 'f3 e5 g4 Qh4#']);
  expect(await recordsIn(page, 'moves')).toEqual([]);
  await chooseFromMenu(page, 'Saved games');
  await expect(gameLinks(page)).toHaveCount(2);
  await expect(row(page, 'Bob wins')).toHaveCount(1);
});

test('a move that an open tab of version 1.1 could no longer store is kept after its reload', async ({
  page,
  context,
}) => {
  const old = await context.newPage();
  await old.goto('./icons/icon.svg');
  await old.evaluate(openAsReleased, OPENED_D4);
  await page.goto('./#/chess/old');
  await tapMoves(page, 'd7d5 c2c4');

  const text = JSON.stringify(saveOf('chess', {}, ['d4', 'Nf6']));
  const unsaved = JSON.stringify([{ id: 'old', text, isPlayedHere: true, replaces: OPENED_D4 }]);
  await old.evaluate((stash) => sessionStorage.setItem('spieltisch.unsaved', stash), unsaved);
  await old.goto('./#/saved');
  await expect(gameLinks(old)).toHaveCount(2);
  expect(await storedLines(page)).toEqual(['d4 d5 c4', 'd4 Nf6']);
});

test('the games of version 1.1 open while the upgrade fails, and are saved once it works', async ({
  page,
}) => {
  await page.goto('./icons/icon.svg');
  await page.evaluate(openAsReleased, OPENED_D4);
  await page.addInitScript(() => {
    const { createIndex } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.createIndex = function (...given) {
      return window.hasRoom ? createIndex.apply(this, given) : this.transaction.abort();
    };
  });
  await page.goto('./#/chess/old');
  await expect(square(page, 'd4')).toHaveAccessibleName('d4, white pawn');
  await tapMoves(page, 'd7d5');
  const warning = page.getByRole('alert').filter({ hasText: 'full or blocked' });
  await expect(warning).toBeVisible();
  await page.evaluate('window.hasRoom = true');
  await expect(warning).toBeHidden();
  expect(await storedLines(page)).toEqual(['d4 d5']);
});
