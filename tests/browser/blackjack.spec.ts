import { blackjackSave, saveOf, words } from '../support/games.ts';
import { button, cardsInPage, expect, openSave, prompt, storedSave, test } from './app.ts';

const table = (cards, moves = []) =>
  saveOf('blackjack', { players: [{ name: 'Alice' }], cards: words(cards) }, moves);

test('a round by chips and keys, one tap for the next, and the standings at the end', async ({
  page,
}) => {
  await openSave(page, table('8D 6C 8H QC 3S 9S KD 7D'));
  for (const name of ['Add 25', 'Add 5', /^Bet$/]) await button(page, name).click();
  await expect(prompt(page)).toContainText('You have 16');
  expect(await page.content()).not.toMatch(/"QC"|Queen of Clubs|QC\.svg/);

  for (const [key, next] of [
    ['p', 'You have 11'],
    ['d', 'You have 18'],
    ['s', 'settled'],
  ]) {
    await page.keyboard.press(key);
    await expect(prompt(page)).toContainText(next);
  }
  expect(await cardsInPage(page)).toContain('QC');
  await expect(page.getByRole('listitem')).toContainText(/Won \+60.*Won \+30.*1,090/);

  await button(page, 'Same bet again').click();
  await expect
    .poll(async () => (await storedSave(page)).moves.slice(4))
    .toEqual(['again', 'bet 30']);

  await openSave(page, table('AD 6C KH QC', ['bet 5']));
  await button(page, 'End the game').click();
  await button(page.getByRole('dialog'), 'End the game').click();
  await expect(page.getByRole('listitem')).toHaveText('1.Alice+7.51,007.5');
  await expect(page.getByRole('img', { name: 'Chips after each round' })).toBeVisible();
});

test('a move in a very long game survives a reload straight after it', async ({ page }) => {
  await page.clock.install();
  await openSave(page, blackjackSave(800));
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, /^Bet$/).click();
  await page.reload();
  expect((await storedSave(page)).moves.slice(-2)).toEqual(['again', 'bet 1']);
});

test('a bad bet is refused with its reason', async ({ page }) => {
  await openSave(page, table(''));
  for (const [amount, reason] of [
    ['0', 'at least 1'],
    ['2.5', 'whole chips'],
    ['lots', 'a number'],
    ['1001', 'only 1,000'],
  ]) {
    await page.getByLabel('Your bet').fill(amount);
    await page.keyboard.press('Enter');
    await expect(prompt(page)).toContainText(reason);
  }
  expect((await storedSave(page)).moves).toEqual([]);
});

test('the setup shows the edge of the chosen rules', async ({ page }) => {
  await page.goto('./#/blackjack');
  await expect(page.getByText('Your edge with best play: +0.18%')).toBeVisible();
  await page.getByText('Table rules').click();
  await page.getByRole('combobox', { name: 'Blackjack pays' }).selectOption({ label: '6:5' });
  await expect(page.getByText('Your edge with best play: −1.21%')).toBeVisible();
});
