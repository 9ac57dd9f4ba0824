import { resolve } from 'node:path';
import { button, chooseFromMenu, expect as expectSoon } from './app.ts';
import { test } from './project.ts';
import { currentStep, lookAtBench } from './workbench.ts';

// The first wait is for a build.
const expect = expectSoon.configure({ timeout: 120_000 });

const players = ['Ann', 'Ben'].map((name) => ({ name, bot: 'easy' }));
const sticks = (page) => page.getByRole('definition');

async function dropSave(page, counts, fault, seed = 'fault') {
  const moves = counts.map((count) => `take ${count}`);
  const save = { format: 1, game: 'nim', seed, setup: { players }, moves, fault };
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'fault.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, JSON.stringify(save));
}

async function drop(page, counts, fault) {
  await dropSave(page, counts, fault);
  await expect(page.getByRole('alert').first()).toHaveText(fault.message);
}

test('a fault’s save opens at its last step, whatever is broken there', async ({
  project,
  open,
}) => {
  const page = await open(await project.serve('--load', resolve('tests/games/broken-nim.js')));
  await expect(button(page, 'Start game')).toBeVisible();

  await drop(page, [1], { message: 'The move <b>never</b> returns.', move: 'take 2' });
  await expect(page.getByRole('group', { name: 'Fault' })).toContainText('not made here: take 2');
  await expect(sticks(page)).toHaveText('14');
  await expect(currentStep(page)).toContainText('counting → turn');
  await lookAtBench(page, 'fault');
  await button(page, 'Previous event').click();
  await button(page, 'Previous step').click();
  await expect(sticks(page)).toHaveText('15');

  await drop(page, [3, 1], { message: 'It cannot be observed.' });
  await expect(page.locator('[data-stage]')).toContainText('planted in observe');
  await expect(currentStep(page)).toContainText('counting → turn');
  for (let event = 0; event < 2; event++) await button(page, 'Previous event').click();
  await expect(sticks(page)).toHaveText('12');

  for (const [counts, message, left] of [
    [[3, 3, 1], 'There is no legal move.', '8'],
    [[3, 3, 3, 1], 'Nobody knows whose turn it is.', '5'],
    [[3, 3, 3, 3, 3], 'The output is no standing.', '0'],
  ]) {
    await drop(page, counts, { message });
    await expect(sticks(page)).toHaveText(left);
  }
  await expect(currentStep(page)).toContainText('counting → over');

  // Each is a game of its own, though one goes on from the other.
  await drop(page, [3], { message: 'An invariant is broken.' });
  await expect(sticks(page)).toHaveText('12');
  await button(page, 'Close').click();
  await chooseFromMenu(page, 'Saved games');
  const links = page.getByRole('link', { name: /Fault/ });
  await expect(links).toHaveCount(6);
  await links.filter({ hasText: '4 moves' }).click();
  await page.getByRole('complementary').waitFor();
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText('Nobody knows whose turn it is.');
  await expect(currentStep(page)).toBeVisible();

  await dropSave(page, [], { message: 'The deal throws.' }, 'no deal');
  await expect(page.getByRole('dialog')).toContainText('planted in the deal');
});
