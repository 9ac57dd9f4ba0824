import { saveOf, words } from '../support/games.ts';
import {
  button,
  drag,
  expect,
  openSave,
  prompt,
  square,
  storedSave,
  tapMoves,
  test,
} from './app.ts';

const verdict = (page) => page.locator('main h2').first();

async function type(page, move) {
  await page.getByLabel('Type a move').fill(move);
  await page.keyboard.press('Enter');
}

test('a game to mate by click, drag, typing and keys, resumed after a reload', async ({ page }) => {
  await page.goto('./#/chess');
  await button(page, 'Start game').click();
  await tapMoves(page, 'f2f3');
  await drag(page, square(page, 'e7'), square(page, 'e5'));
  await page.reload();
  await type(page, 'g5');
  await expect(prompt(page)).toContainText('not a legal move');
  await type(page, 'g4');
  await square(page, 'd8').focus();
  for (const key of words(`Enter ${'ArrowRight ArrowDown '.repeat(4)} Enter`))
    await page.keyboard.press(key);

  await expect(verdict(page)).toHaveText('Bob wins');
  await expect(square(page, 'e8')).toHaveAccessibleName(/crowned/);
  await expect(square(page, 'e1')).toHaveAccessibleName(/laid down/);
  await page.getByText('f3', { exact: true }).click();
  await expect(square(page, 'e7')).toHaveAccessibleName('e7, black pawn');
});

test('a promotion can be cancelled, and counts in the balance once made', async ({ page }) => {
  await openSave(page, saveOf('chess', { fen: '1r5k/P7/8/8/8/8/7p/K7 w - - 0 1' }));
  await tapMoves(page, 'a7b8');
  await page.keyboard.press('Escape');
  await expect(square(page, 'a7')).toHaveAccessibleName('a7, white pawn');
  await tapMoves(page, 'a7b8');
  await button(page, /^Knight$/).click();
  await expect(page.getByRole('region', { name: 'White' })).toContainText('+2');
  await expect(page.getByRole('img', { name: 'Taken: Rook' })).toBeVisible();
});

test('a draw is agreed, and a resignation is confirmed first', async ({ page }) => {
  await openSave(page, saveOf('chess', {}, ['e4']));
  for (const name of ['Offer a draw', 'Alice offers', 'Accept']) await button(page, name).click();
  await expect(verdict(page)).toHaveText('It’s a draw');

  await button(page, 'Rematch').click();
  for (const name of ['Resign', 'Cancel', 'Resign', 'Bob resigns'])
    await button(page, name).click();
  await expect(prompt(page)).toContainText('White resigns. 0–1');
});

test('the clock survives a reload, and running out of time loses', async ({ page }) => {
  await page.clock.install();
  await openSave(page, saveOf('chess', { clock: { minutes: 5, increment: 0 } }));
  await tapMoves(page, 'e2e4');
  await page.clock.fastForward('02:00');
  await page.reload();
  await expect(page.getByRole('timer', { name: 'Bob' })).toHaveText(/^2:[45]\d$/);
  await button(page, 'Start the clock').click();
  await page.clock.fastForward('03:00');
  await expect(prompt(page)).toContainText('Black is out of time. 1–0');
  expect((await storedSave(page)).clocks).toEqual([300_000, 0]);
});

test('the editor says why a position is impossible, shows who is winning and starts a game', async ({
  page,
}) => {
  await page.goto('./#/chess');
  for (const name of ['Set up a position', 'Empty board']) await button(page, name).click();
  await square(page, 'e1').click();
  await expect(page.getByRole('alert')).toHaveText('The black king is missing.');
  for (const [piece, name] of [
    ['black king', 'e8'],
    ['white queen', 'a1'],
  ]) {
    await button(page, new RegExp(`^${piece}$`)).click();
    await square(page, name).click();
  }
  await page.getByLabel('Show who is winning').check();
  await expect(
    page.getByRole('img', { name: /White’s winning chances: (9\d|100)%/ }),
  ).toBeVisible();
  await button(page, 'Play from here').click();
  await expect(prompt(page)).toContainText('Your move as White');
  expect((await storedSave(page)).setup.fen).toBe('4k3/8/8/8/8/8/8/Q3K3 w - - 0 1');
});
