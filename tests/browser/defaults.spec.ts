import { resolve } from 'node:path';
import { button, chooseFromMenu, expect, prompt } from './app.ts';
import { expectAccessible } from './inspection.ts';
import { test } from './project.ts';

const sticks = (page) => page.getByRole('definition');

/** Takes one stick. */
async function takeOne(page, name) {
  await expect(prompt(page)).toHaveText(`${name}: Your turn. Choose a move.`);
  await button(page, /^1$/).tap();
  await button(page, /^Confirm: Take 1$/).tap();
}

test('a game with no views of its own is whole on a phone', async ({ project, open }) => {
  const address = await project.serve('--load', resolve('tests/games/nim.js'));
  const page = await open(address, { hasTouch: true });
  await page.getByRole('radio', { name: '3' }).check();
  await page.getByLabel('Player 3: played by').selectOption('Computer');
  await button(page, 'Start game').tap();

  await takeOne(page, 'Alice');
  await expect(prompt(page)).toContainText('Bob');
  await page.reload();
  await expect(sticks(page)).toHaveText('14');
  await expectAccessible(page, 'default board');

  await takeOne(page, 'Bob');
  const verdict = page.getByRole('heading', { name: /wins$/ });
  for (let turn = 0; ; turn++) {
    const name = ['Alice', 'Bob'][turn % 2];
    await verdict.or(prompt(page).getByText(`${name}: Your turn`)).waitFor();
    if (await verdict.isVisible()) break;
    await takeOne(page, name);
  }

  // Whoever took the last stick is first, and the other two share a place.
  const last = await page
    .getByRole('log')
    .getByText(/: take \d$/)
    .last()
    .textContent();
  const [winner] = last.split(':');
  const losers = ['Alice', 'Bob', 'Computer'].filter((name) => name !== winner);
  await expect(verdict).toHaveText(`${winner} wins`);
  await expect(page.locator('tbody tr')).toHaveText([
    `1.${winner}1`,
    ...losers.map((name) => `2.${name}0`),
  ]);

  await button(page, 'Review').tap();
  await expect(sticks(page)).toHaveText('15');
  await button(page, 'One move forward').tap();
  await expect(sticks(page)).toHaveText('14');
  await expect(button(page, /^Confirm|Resign/)).toBeHidden();

  await chooseFromMenu(page, 'Live statechart');
  await expect(page.locator('[data-leaf]')).toHaveText('turn');
});
