import { readFileSync } from 'node:fs';
import { saveOf } from '../support/games.ts';
import {
  button,
  chooseFromMenu,
  expect,
  openSave,
  prompt,
  square,
  storedSave,
  tapMoves,
  test,
} from './app.ts';
import { FOOLS_MATE, SHORTEST_GAME } from './saves.ts';

async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return readFileSync(await download.path(), 'utf8');
}

function hand(page, type, text) {
  return page.evaluate(
    ([kind, content]) => {
      const data = new DataTransfer();
      if (kind === 'drop') data.items.add(new File([content], 'game'));
      else data.setData('text/plain', content);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(new (kind === 'drop' ? DragEvent : ClipboardEvent)(kind, init));
    },
    [type, text],
  );
}

test('the list keeps a damaged and a newer entry, and a deletion can be undone', async ({
  page,
}) => {
  const entries = {
    good: JSON.stringify(SHORTEST_GAME),
    torn: '{"format":1,"ga',
    newer: '{"format":2}',
  };
  await page.goto('./');
  await page.evaluate(
    (all) =>
      Object.entries(all).forEach(([id, text]) =>
        localStorage.setItem(`spieltisch.game.${id}`, text),
      ),
    entries,
  );
  await page.getByRole('link', { name: 'Saved games' }).click();

  const row = (text) => page.getByRole('listitem').filter({ hasText: text });
  await expect(row('needs a newer version')).toBeVisible();
  expect(await downloaded(page, button(row('not valid JSON'), 'Export'))).toBe(entries.torn);
  await button(row('19 : 42'), 'Delete').click();
  await expect(row('19 : 42')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(row('Games won')).toContainText('Alice 0 Bob 1');
  await row('19 : 42').getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'Bob wins' })).toBeVisible();
});

test('a game goes out as a file and comes in by picker, drop and paste', async ({ page }) => {
  await openSave(page, saveOf('chess', {}, ['e4']));
  await chooseFromMenu(page, 'Export');
  const pgn = await downloaded(page, button(page.getByRole('group', { name: 'PGN' }), 'Download'));
  const save = await downloaded(page, button(page, 'Download'));
  await page.keyboard.press('Escape');

  await hand(page, 'paste', save.replace('"e4"', '"e4", "e4"'));
  await expect(page.getByRole('alert')).toContainText('Move 2');
  expect((await storedSave(page)).moves).toEqual(['e4']);
  await page.locator('input[type="file"]').setInputFiles({
    name: 'a.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(`\uFEFF${save.replace('e4', 'd4')}`, 'utf16le'),
  });
  await expect(square(page, 'd4')).toHaveAccessibleName('d4, white pawn');

  await hand(page, 'drop', `${pgn}[White "Carol"]\n1. c4 *`);
  await button(page, '2. Carol').click();
  await expect(square(page, 'c4')).toHaveAccessibleName('c4, white pawn');
  await chooseFromMenu(page, 'Saved games');
  await expect(page.getByRole('listitem')).toHaveCount(3);
});

for (const [trouble, script] of Object.entries({
  full: `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`,
  blocked: `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`,
})) {
  test(`with storage ${trouble}, play goes on with a warning and an export`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto('./#/chess');
    await button(page, 'Start game').click();
    await expect(page.getByRole('alert')).toContainText('full or blocked');
    await tapMoves(page, 'e2e4');
    expect(JSON.parse(await downloaded(page, button(page, 'Export'))).moves).toEqual(['e4']);
  });
}

test('two tabs on one game never overwrite each other', async ({ page, context }) => {
  await openSave(page, saveOf('chess'));
  const other = await context.newPage();
  await other.goto(page.url());
  await tapMoves(other, 'e2e4');
  await button(page, 'Carry on here').click();
  await expect(square(page, 'e4')).toHaveAccessibleName('e4, white pawn');

  // A write from this very tab raises no event here, like another tab's that is still on its way.
  const key = `spieltisch.game.${page.url().split('/').at(-1)}`;
  const theirs = JSON.stringify(saveOf('chess', {}, ['e4', 'c5']));
  await page.evaluate(([name, text]) => localStorage.setItem(name, text), [key, theirs]);
  await tapMoves(page, 'e7e5');
  await expect(page.getByRole('alert')).toContainText('goes on as a copy');
  expect((await storedSave(page)).moves).toEqual(['e4', 'e5']);
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(theirs);
});

test('the screen stays awake during play and no longer', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = () =>
      Promise.resolve({ count: ++window.locks, release: () => window.locks-- });
  });
  await openSave(page, { ...FOOLS_MATE, moves: FOOLS_MATE.moves.slice(0, -1) });
  await expect.poll(() => page.evaluate('locks')).toBe(1);
  await tapMoves(page, 'd8h4');
  await expect.poll(() => page.evaluate('locks')).toBe(0);
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('everything works with no network, the chess engine too', async ({ page, context }) => {
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    await context.setOffline(true);
    await page.reload();
    await openSave(
      page,
      saveOf('chess', { players: [{ name: 'Computer', bot: 'easy' }, { name: 'Bob' }] }),
    );
    await expect(prompt(page)).toContainText('Bob: Your move');
    await button(page, 'Hint').click();
    await expect(page.locator('[data-arrow]')).toBeVisible();
    await chooseFromMenu(page, 'Live statechart');
    await expect(page.locator('[data-state="playing"]')).toBeVisible();
    expect(await page.evaluate(() => fetch('courts/KH.svg').then(({ ok }) => ok))).toBe(true);
  });

  test('an update waits, and does not reload the game', async ({ page }) => {
    await openSave(page, saveOf('chess'));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const state = await page.evaluate(async () => {
      window.isSamePage = true;
      const { installing } = await navigator.serviceWorker.register('./sw.js?next-version');
      await new Promise((installed) => installing.addEventListener('statechange', installed));
      return installing.state;
    });
    await tapMoves(page, 'e2e4');
    expect([state, await page.evaluate('isSamePage')]).toEqual(['installed', true]);
    expect(await page.evaluate('navigator.serviceWorker.controller.scriptURL')).toMatch(/sw\.js$/);
  });
});
