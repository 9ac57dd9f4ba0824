import { saveOf } from '../support/games.ts';
import { button, chooseFromMenu, expect, openSave, prompt, test } from './app.ts';
import { square, tapMoves } from './boards.ts';
import { FOOLS_MATE } from './saves.ts';

for (const [part, file, item, sign] of [
  ['the diagram', /Diagram-.*\.js/, 'Live statechart', 'Zoom in'],
  ['the import', /ImportDialog-.*\.js/, 'Import', 'Choose files'],
  ['the list of games', /SavedScreen-.*\.js/, 'Saved games', 'Export all'],
  ['a file format', /formats-.*\.js/, 'Export', 'Menu'],
]) {
  test(`when ${part} fails to load, Try again works`, async ({ page }) => {
    await openSave(page, saveOf('chess', {}, ['e4']));
    await page.route(file, (route) => route.fulfill({ status: 404 }));
    await chooseFromMenu(page, item);
    await button(page, 'Try again').waitFor();
    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
    await expect(button(page, sign)).toBeVisible();
  });
}

test('after an update has removed the computer’s file, Try again fetches the new version', async ({
  page,
  context,
}) => {
  await openSave(
    page,
    saveOf('chess', { players: [{ name: 'Alice' }, { name: 'C', bot: 'easy' }] }),
  );
  await context.route(/assets\/worker-/, (route) => route.fulfill({ status: 404 }));
  await tapMoves(page, 'e2e4');
  await button(page, 'Try again').click();
  const offer = page.getByRole('alert').filter({ hasText: 'could not be loaded' });
  await offer.waitFor();
  await context.unrouteAll();
  await button(offer, 'Try again').click();
  await expect(prompt(page)).toContainText('Alice: Your move');
  await expect(square(page, 'e4')).toHaveAccessibleName('e4, white pawn');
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
    await expect(page.getByRole('alert')).toContainText('works offline');
    const notice = await page.getByRole('alert').boundingBox();
    const bar = await page.getByRole('banner').boundingBox();
    expect(notice.y + notice.height).toBeLessThanOrEqual(bar.y);
    await page.goto('./blog/');
    await expect(page.locator('body')).toHaveText('A blog');
    await page.goto('./');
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

  test('an update waits, and does not reload a game at one screen', async ({ page }) => {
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
