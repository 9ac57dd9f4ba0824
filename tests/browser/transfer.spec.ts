import { matchOf, saveOf } from '../support/games.ts';
import { button, chooseFromMenu, dialog, downloaded, expect, openSave, test } from './app.ts';
import { square, tapMoves } from './boards.ts';
import { FOOLS_MATE, SHORTEST_GAME } from './saves.ts';
import { gameLinks, handOver, row, storedLines, storedSave, storedTexts } from './storage.ts';
import { storeGames } from './store-games.ts';

const count = async (page) => Object.keys(await page.evaluate(storedTexts)).length;

async function openSaved(page) {
  await page.goto('./#/saved');
  await page.getByText('No game is saved yet').waitFor();
}

test('a game goes out as a file and comes in by picker, drop and paste', async ({ page }) => {
  await openSave(page, saveOf('chess', {}, ['e4']));
  await chooseFromMenu(page, 'Export');
  const pgn = await downloaded(page, button(page.getByRole('group', { name: 'PGN' }), 'Download'));
  const save = await downloaded(page, button(page, 'Download'));
  await page.keyboard.press('Escape');

  await handOver(page, save.replace('"e4"', '"e4", "e4"'));
  await expect(page.getByRole('alert')).toContainText('Move 2');
  expect((await storedSave(page)).moves).toEqual(['e4']);
  await page.locator('input[type="file"]').setInputFiles({
    name: 'a.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(`\uFEFF${save.replace('e4', 'd4')}`, 'utf16le'),
  });
  await expect(square(page, 'd4')).toHaveAccessibleName('d4, white pawn');

  await handOver(page, { 'two.pgn': `${pgn}[White "Carol"]\n1. c4 c5 2. Nc3 *` });
  await button(page, /2\. Carol.*2 moves/).click();
  await expect(square(page, 'c4')).toHaveAccessibleName('c4, white pawn');
  await chooseFromMenu(page, 'Saved games');
  await expect(gameLinks(page)).toHaveCount(3);
});

test('a game that is imported twice is kept once, says so, and is in no tally', async ({
  page,
}) => {
  await openSaved(page);
  for (const text of [JSON.stringify(FOOLS_MATE), '1. e4 e5 1-0']) {
    await handOver(page, text);
    await page.locator('[data-stage]').waitFor();
    await chooseFromMenu(page, 'Saved games');
    await handOver(page, text);
    await expect(page.getByRole('alert')).toContainText('already saved');
    await button(page.getByRole('alert'), 'Close').click();
    await chooseFromMenu(page, 'Saved games');
  }
  await expect(gameLinks(page)).toHaveCount(2);
  await expect(row(page, 'Games won')).toHaveCount(0);
});

test('a game that is sent to a friend is not in their tally', async ({ page }) => {
  await openSave(page, FOOLS_MATE);
  await expect(page.locator('[data-tally]')).toContainText('Bob 1');
  await chooseFromMenu(page, 'Export');
  const fromMenu = await downloaded(page, button(page, 'Download'));
  await page.goto('./#/saved');
  expect(await downloaded(page, button(row(page, 'Bob wins'), 'Export'))).toBe(fromMenu);
  await button(page, 'Delete').click();
  await expect(gameLinks(page)).toHaveCount(0);
  await handOver(page, fromMenu);
  await page.locator('[data-stage]').waitFor();
  await chooseFromMenu(page, 'Saved games');
  await expect(gameLinks(page)).toHaveCount(1);
  await expect(row(page, 'Games won')).toHaveCount(0);
});

test('a file that is imported again after a move in its game adds none, and a further one goes on', async ({
  page,
}) => {
  await openSaved(page);
  await handOver(page, '1. e4 e5 *');
  await tapMoves(page, 'g1f3');
  await handOver(page, '1. e4 e5 *');
  await expect(page.getByRole('alert')).toContainText('already saved');

  const save = await storedSave(page);
  await handOver(page, JSON.stringify({ ...save, moves: [...save.moves, 'Nc6'] }));
  await expect(square(page, 'c6')).toHaveAccessibleName('c6, black knight');
  await tapMoves(page, 'f1b5');
  expect(await storedLines(page)).toEqual(['e4 e5 Nf3 Nc6 Bb5']);
});

test('several files are all read, each with its result', async ({ page }) => {
  await openSaved(page);
  await handOver(page, {
    'a.json': JSON.stringify(FOOLS_MATE),
    'b.pgn': '1. e4 *\n\n1. e5 *\n\n1. d4 *',
    'c.txt': 'hello',
  });
  await expect(dialog(page).getByRole('listitem')).toHaveText([
    'a.json1 game imported',
    /^b\.pgn2 games imported · 1 game not readableGame 2: Move 1/,
    /^c\.txtThis is neither a save/,
  ]);
  expect(await count(page)).toBe(3);
});

test('Export all gives one file that imports whole, damaged entries too', async ({
  page,
  newContext,
}) => {
  const dated = { ...FOOLS_MATE, date: '2026-03-01T10:00:00+01' };
  await storeGames(page, {
    dated,
    cards: matchOf(SHORTEST_GAME).toSave(),
    torn: '{"format":1,\n"ga',
  });
  await page.goto('./#/saved');
  const file = await downloaded(page, button(page, 'Export all'));

  const elsewhere = await (await newContext()).newPage();
  await openSaved(elsewhere);
  for (const result of ['3 games imported', '3 games already saved']) {
    await handOver(elsewhere, { 'all.jsonl': file });
    await expect(dialog(elsewhere)).toContainText(result);
  }
  await button(dialog(elsewhere), 'Saved games').click();
  await expect(row(elsewhere, '1 Mar 2026')).toContainText('Bob wins');
  const lines = (text) => text.split('\n').toSorted();
  expect(lines(await downloaded(elsewhere, button(elsewhere, 'Export all')))).toEqual(lines(file));
});

test('a large import shows its progress, and what it stored before it was cancelled stays', async ({
  page,
}) => {
  await openSaved(page);
  const games = Array.from(
    { length: 20_000 },
    (_, round) => `[Round "${round}"]\n1. e4 e5 2. Nf3 Nc6 *`,
  );
  await handOver(page, games.join('\n\n'));
  await button(page, 'Import all').click();
  await expect(dialog(page)).toContainText(/[1-9][\d,]* of 20,000 games/);
  await button(page, 'Cancel').click();
  const [, imported] = /([\d,]+) games? imported/.exec(await dialog(page).textContent());
  await expect.poll(() => count(page)).toBe(Number(imported.replace(',', '')));
  expect(await count(page)).toBeLessThan(games.length);
});

test('pasting or dragging a text that is no game does nothing', async ({ page }) => {
  await openSave(page, saveOf('chess', {}, ['e4']));
  for (const text of [
    'See you at 8!',
    'e4',
    'https://example.org/',
    await page.getByRole('log').textContent(),
  ]) {
    for (const type of ['paste', 'drop']) await handOver(page, text, type);
  }
  await chooseFromMenu(page, 'Saved games');
  await expect(gameLinks(page)).toHaveCount(1);
  await expect(dialog(page)).toHaveCount(0);
});

test.describe('in Auckland', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('an old game is exported with the day on which it was played there', async ({ page }) => {
    await openSave(page, { ...FOOLS_MATE, date: '2026-03-01T20:30:00.000Z' });
    await chooseFromMenu(page, 'Export');
    const pgn = button(page.getByRole('group', { name: 'PGN' }), 'Download');
    const [download, text] = await Promise.all([
      page.waitForEvent('download'),
      downloaded(page, pgn),
    ]);
    expect([download.suggestedFilename(), text]).toEqual([
      'chess-Alice-Bob-2026-03-02-0930.pgn',
      expect.stringContaining('[Date "2026.03.02"]'),
    ]);
    expect(JSON.parse(await downloaded(page, button(page, 'Download'))).date).toBe(
      '2026-03-02T09:30:00+13:00',
    );
  });
});
