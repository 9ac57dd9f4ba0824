import { blackjackSave, PAIR, saveOf, words } from '../support/games.ts';
import { answered, button, expect, openSave, pauseClock, prompt, test } from './app.ts';
import { storedSave } from './storage.ts';
import { cardsInPage } from './boards.ts';

const table = (cards, moves = [], setup = {}) =>
  saveOf('blackjack', { players: [{ name: 'Alice' }], cards: words(cards), ...setup }, moves);

test('a round by chips and keys, one tap for the next, and the standings at the end @quick', async ({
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

  await button(page, 'Bet 30 again').click();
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
  await pauseClock(page);
  await button(page, /^Bet$/).click();
  await answered(page);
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

test('a named table has a shoe that runs down after a shuffle that one sees', async ({ page }) => {
  await page.goto('./#/blackjack');
  await page.getByRole('radio', { name: 'European' }).check();
  await button(page, 'Start game').click();
  await expect(prompt(page)).toContainText('Freshly shuffled');
  await expect(page.getByRole('img', { name: '312 cards in the shoe' })).toBeVisible();
  await button(page, /^Bet$/).click();
  await expect(page.getByRole('img', { name: /^30[89] cards in the shoe/ })).toBeVisible();
  expect((await storedSave(page)).setup.rules).toMatchObject({ holeCard: false, doubleOn: '9-11' });
});

test('a hint is in chips for this bet', async ({ page }) => {
  await openSave(page, table('TD TH 6S 7C', ['bet 100']));
  await button(page, 'Hint').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText(
    'On average: 50.69 chips lost',
  );
});

test('the next round’s button says what it stakes, and nothing for somebody who has left', async ({
  page,
}) => {
  const round = ['leave', 'bet 25', 'stand'];
  await openSave(page, table('TD TH 9S 7C', round, { players: PAIR }));
  await button(page, 'Bet 25 again').waitFor();
  await openSave(
    page,
    table('TD TH 9S 7C', round, { players: [PAIR[0], { name: 'C', bot: 'easy' }] }),
  );
  await expect(prompt(page)).toContainText('are watching');
  await expect(button(page, /again/)).toBeHidden();
  await button(page, 'Next round').waitFor();
});

test('the hand that loses the last chips stays until one goes on', async ({ page }) => {
  await openSave(page, table('TD TH 7S 9C', ['bet 1000']));
  await button(page, 'Stand').click();
  await button(page, 'See the result').waitFor();
  expect(await cardsInPage(page)).toEqual(words('TH 9C TD 7S'));
  await page.keyboard.press('Enter');
  await expect(page.getByText('The chips have run out. 1 round was played.')).toBeVisible();
});

test('the game can be ended while bets are placed', async ({ page }) => {
  await openSave(page, table('', ['bet 25'], { players: PAIR }));
  await button(page, 'Leave or end the game').click();
  await expect(page.getByRole('dialog')).toContainText('Bob, leave the table');
  await button(page.getByRole('dialog'), 'End the game').click();
  await expect(page.getByRole('listitem')).toHaveText([/Alice01,000/, /Bob01,000/]);
});

test('a typed bet is its player’s alone, and the next player can bet by Enter', async ({
  page,
}) => {
  await openSave(page, table('', [], { players: PAIR }));
  await page.getByLabel('Your bet').fill('77');
  await page.keyboard.press('Enter');
  await expect(prompt(page)).toContainText('Bob');
  await expect(button(page, /^Bet$/)).toBeFocused();
  await expect(page.getByLabel('Your bet')).toHaveValue('10');
  await button(page, /^Bet$/).click();
  await expect.poll(async () => (await storedSave(page)).moves).toEqual(['bet 77', 'bet 10']);
});

test('one tap repeats the bets of all who can afford theirs', async ({ page }) => {
  const players = [{ name: 'Alice' }, { name: 'Bob', chips: 30 }, { name: 'Carol' }];
  const round = ['bet 5', 'bet 25', 'bet 7', 'stand', 'stand', 'stand'];
  await openSave(page, table('TD TH TS 9C 7D 7H 7S TC', round, { players }));
  await button(page, 'Same bets again, 12 in all').click();
  await expect(prompt(page)).toContainText('Bob');
  await page.getByLabel('Your bet').fill('2');
  await page.keyboard.press('Enter');
  await expect
    .poll(async () => (await storedSave(page)).moves.slice(round.length))
    .toEqual(['again', 'bet 5', 'bet 2', 'bet 7']);
});
