import { saveOf, words } from '../support/games.ts';
import {
  button,
  cardsInPage,
  expect,
  openSave,
  prompt,
  storedSave,
  tapMoves,
  test,
} from './app.ts';
import { SHORTEST_GAME } from './saves.ts';

const players = [{ name: 'Alice' }, { name: 'Computer', bot: 'easy' }];

test('one person plays Kartentreppe with no cover, and gets a hint', async ({ page }) => {
  await page.goto('./');
  await page.getByLabel('Player 2: played by').selectOption({ label: 'Computer, hard' });
  await page.getByRole('radio', { name: 'Computer' }).check();
  await button(page, 'Start game').click();
  await expect(prompt(page)).toContainText('Alice:');
  await button(page, 'Hint').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText(/Winning chances: \d+%/);
  await expect(page.locator('[data-hinted]').first()).toBeVisible();
});

test('a worker that fails gives a message and a retry', async ({ page, context }) => {
  await context.route(/computer\.worker/, (route) => route.abort(), { times: 1 });
  await openSave(page, saveOf('chess', { players }));
  await tapMoves(page, 'e2e4');
  await button(page, 'Try again').click();
  await expect.poll(async () => (await storedSave(page)).moves.length).toBe(2);
});

test('a worker that hangs is given up on', async ({ page, context }) => {
  await context.route(/computer\.worker/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await page.clock.install();
  await openSave(page, saveOf('chess', { players }));
  await tapMoves(page, 'e2e4');
  await expect(prompt(page)).toContainText('Thinking');
  await page.clock.fastForward('00:31');
  await expect(page.getByRole('alert')).toContainText('did not answer');
});

test('a review shows its progress, can be cancelled, and names the costliest move', async ({
  page,
}) => {
  await openSave(
    page,
    saveOf('chess', {}, words('e4 e5 Qh5 Ke7 takeback Nc6 Bc4 Nf6 Qxf7#')),
    '/replay',
  );
  for (const name of ['Review', 'Cancel', 'Carry on judging']) await button(page, name).click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  const worst = page
    .getByRole('dialog')
    .getByRole('button', { name: /Played/ })
    .first();
  await expect(worst).toContainText(/Move 3 · Bob.*Nf6.*0%/);
  await worst.click();
  await expect(prompt(page)).toContainText('Step 5 of 7');
  await expect(page.locator('[data-arrow]')).toBeVisible();
});

test('a replay shows all cards, steps both ways and deals the same game again', async ({
  page,
}) => {
  await openSave(page, SHORTEST_GAME, '/replay');
  expect((await cardsInPage(page)).length).toBeGreaterThanOrEqual(25);
  for (const key of words('End ArrowLeft')) await page.keyboard.press(key);
  await expect(prompt(page)).toContainText('Step 14 of 15');
  await button(page, 'Play again from the same start').click();
  await page.locator('[data-cover]').waitFor();
  expect(await storedSave(page)).toMatchObject({
    seed: 'test',
    setup: SHORTEST_GAME.setup,
    moves: [],
  });
});
