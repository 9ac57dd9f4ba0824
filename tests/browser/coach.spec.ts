import { saveOf, words } from '../support/games.ts';
import { button, expect, openSave, prompt, test } from './app.ts';

const table = (cards, moves, rules) =>
  saveOf('blackjack', { players: [{ name: 'Alice' }], rules, cards: words(cards) }, moves);
const ACCURACY = 'Show my accuracy under these rules';
const coach = (page) => page.getByRole('region', { name: 'Coach' });

async function choose(page, ...labels) {
  await button(page, 'Coach').click();
  for (const label of labels) await page.getByLabel(label, { exact: true }).check();
}

test('the chart marks the hand’s cell, and alone goes on paper', async ({ page }) => {
  await openSave(page, table('AD 4H 7S 7C', ['bet 10']));
  await expect(coach(page)).toBeHidden();
  expect(await button(page, 'Coach').boundingBox()).toMatchObject({ width: 44, height: 44 });
  await choose(page);
  await expect(page.locator('td[aria-current]')).toHaveText('DsDouble, your hand');
  await expect(page.locator('td[aria-current]')).toBeInViewport();
  const soft = page.getByRole('dialog').getByRole('table').nth(1);
  await expect(soft.getByRole('columnheader')).toHaveText(words('Soft 2 3 4 5 6 7 8 9 10 A'));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('table:visible')).toHaveCount(3);
  await expect(page.locator('button:visible')).toHaveCount(0);
});

test('a correction does not stop the game, and the end separates luck from play', async ({
  page,
}) => {
  // Sixteen against a ten in one deck: standing returns −0.542952, and hitting −0.506929.
  await openSave(page, table('TD TH 6S 5C 9D', ['bet 1000']));
  await choose(page, 'At the table', 'Correct my decisions');
  await page.keyboard.press('Escape');
  await button(page, 'Stand').click();
  await expect(coach(page)).toHaveText('Alice · Better: Hit. That cost 36.02 chips on average.');
  await expect(prompt(page)).toContainText('settled');
  await page.reload();
  await button(page, 'End the game').click();
  await button(page.getByRole('dialog'), 'End the game').click();
  await expect(page.getByRole('table', { name: 'Luck and play' }).getByRole('cell')).toHaveText([
    '−36',
    '+1.8',
    '+1,034.2',
  ]);
});

test('a decision is scored as it is called, for its rules alone, and its player is named', async ({
  page,
}) => {
  // With three small cards gone, sixteen stands against a ten, where the chart says to hit.
  const rules = { decks: 6, penetration: 0.75, holeCard: false, doubleOn: '9-11' };
  const save = saveOf('blackjack', { rules, cards: words('7D TS TH 4S 9C 5C') }, [
    'bet 100',
    'bet 100',
    'hit',
  ]);
  await openSave(page, save);
  await choose(page, 'At the table', 'Correct my decisions');
  await page.keyboard.press('Escape');
  await button(page, 'Stand').click();
  await expect(prompt(page)).toContainText('Bob');
  await expect(coach(page)).toHaveText('Alice · Stand: right. The cards seen overrule the chart.');
  await choose(page, ACCURACY);
  await expect(page.locator('td small')).toHaveText(['1/1']);

  await page.keyboard.press('Escape');
  await openSave(page, table('TD TH 6S 5C', ['bet 10']));
  await choose(page, ACCURACY);
  await expect(page.locator('td small')).toHaveCount(0);
});

test('drills are played by keyboard, and their accuracy is kept for each cell', async ({
  page,
}) => {
  await page.goto('./#/blackjack');
  await choose(page, 'Drills');
  await expect(page.getByRole('button', { name: /^(Hit|Stand)$/ })).toHaveText(['Hit', 'Stand']);
  await button(page, 'Stand').click();
  for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
  await expect(page.getByText(/all hands: \d\/2/)).toBeVisible();
  await page.reload();
  await choose(page, ACCURACY);
  await expect(page.locator('td small')).toHaveText([/\/1/, /\/1/]);
});

test('the count is shown, or asked for and checked', async ({ page }) => {
  const moves = 'bet 1,stand,again,bet 1,stand,again,bet 1,stand'.split(',');
  await openSave(page, table('2D 8H 3D 9H 4D 8S 5D 9S 6D 8C TD 9C', moves, { penetration: 0.5 }));
  await choose(page, 'At the table', 'Show');
  // Five small cards and a ten, with 40 cards left.
  await expect(coach(page).first()).toHaveText('Running count +4 · true count +5.2');
  await page.getByLabel('Ask me').check();
  await page.keyboard.press('Escape');
  await page.setViewportSize({ width: 667, height: 331 });
  expect(await button(page, 'One more').boundingBox()).toMatchObject({ width: 44, height: 44 });
  await button(page, 'One more').click({ clickCount: 4 });
  await button(page, 'Check').click();
  await expect(coach(page)).toContainText('Right.');
});
