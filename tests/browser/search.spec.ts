import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BIN } from '../cli/run.ts';
import { button, expect, prompt } from './app.ts';
import { test } from './project.ts';
import { handOver } from './storage.ts';

const FOUR = resolve('tests/games/four.js');

async function drop(page, name, column) {
  await expect(prompt(page)).toContainText(`${name}: Your turn`);
  await button(page, `Column ${column}`).click();
  await button(page, /^Confirm/).click();
}

test('a game with only a sample has a hint, and a review that marks a missed win', async ({
  project,
  open,
}) => {
  const page = await open(await project.serve('--load', FOUR));
  await button(page, 'Start game').click();
  for (let turn = 0; turn < 3; turn++) {
    await drop(page, 'Alice', 2);
    await drop(page, 'Bob', 5);
  }
  await button(page, 'Hint').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText(/drop 2/i);

  await drop(page, 'Alice', 0);
  await drop(page, 'Bob', 5);
  await button(page, 'Review').click();
  await button(page, 'Costliest mistake').click();
  await expect(page.locator('main output').last()).toContainText(/Blunder Alice: .*drop 0/i);
});

test('a tournament’s game is imported and reviewed, with its forfeit', async ({
  project,
  open,
}) => {
  project.write(
    'slip.mjs',
    'export default ({ legal, log }) => log.length < 9 ? legal[0] : "oops"',
  );
  const options = '-p medium -p Ann:./slip.mjs --games 2 --seed kept --keep kept'.split(' ');
  project.run(process.execPath, [BIN, 'tournament', 'kartentreppe', ...options]);
  const [game] = readdirSync(join(project.folder, 'kept'));

  const page = await open(process.env.APP_URL);
  await button(page, 'Start game').waitFor();
  await handOver(page, { [game]: readFileSync(join(project.folder, 'kept', game), 'utf8') });
  await expect(page.getByRole('heading', { name: /medium wins/ })).toBeVisible();
  await button(page, 'Review').click();
  await button(page, 'Accuracy and moves').click();
  await expect(page.getByRole('table')).toContainText(/Ann\d+%/);
});
