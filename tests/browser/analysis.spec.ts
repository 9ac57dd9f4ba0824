import { saveOf, words } from '../support/games.ts';
import { button, chooseFromMenu, downloaded, expect, openSave, test } from './app.ts';
import { square, tapMoves } from './boards.ts';
import { gameLinks, handOver, row, storedSave } from './storage.ts';

const boardIn = (page) => page.getByRole('dialog', { name: 'Analysis board' });

async function analyse(page, squares) {
  await button(page, 'Analysis board').click();
  for (const name of words(squares)) await square(boardIn(page), name).click();
  await button(boardIn(page), 'Close').click();
}

async function analysisOf(page) {
  await button(page, 'Analysis board').click();
  const pgn = await downloaded(page, button(boardIn(page), 'Download as PGN'));
  await button(boardIn(page), 'Close').click();
  return pgn;
}

test('each game keeps its own lines, through a takeback and beside a game that begins alike', async ({
  page,
}) => {
  await openSave(page, saveOf('chess', {}, words('e4 e5')));
  const first = page.url();
  await analyse(page, 'f2 f4 e5 f4');
  await openSave(page, saveOf('chess', {}, words('e4 e5'), 'another'));
  await analyse(page, 'd2 d4');
  expect(await analysisOf(page)).toContain('\n1. e4 e5 ( 1... e5 2. d4 ) *');

  await page.goto(first);
  await page.reload();
  await button(page, /Take back/).click();
  await tapMoves(page, 'c7c5');
  expect(await analysisOf(page)).toContain('\n1. e4 c5 ( 1... e5 2. f4 exf4 ) *');
  await chooseFromMenu(page, 'Saved games');
  await expect(gameLinks(page)).toHaveCount(2);
});

test('an imported game with a new line and without an old one is whole in every export', async ({
  page,
}) => {
  await page.goto('./#/saved');
  await page.getByText('No game is saved yet').waitFor();
  await handOver(
    page,
    '[Event "Club night"]\n[White "Carol"]\n\n1. e4 {Best} e5 (1... c5) 2. Nf3 1-0',
  );
  await button(page, 'Review').click();
  await button(page, 'Analysis board').click();
  await button(boardIn(page), /c5$/).click();
  await button(boardIn(page), 'Delete this move and all after it').click();
  for (const name of words('e7 e6')) await square(boardIn(page), name).click();
  await button(boardIn(page), /Nf3$/).click();
  await button(boardIn(page), 'A move of the game cannot be deleted').click();
  await expect(button(boardIn(page), /Nf3$/)).toBeVisible();

  await page.reload();
  const pgn = await analysisOf(page);
  expect(pgn).toMatch(
    /Club night.*Carol.*\n1\. e4 \{Best\} 1\.\.\. e5 \( 1\.\.\. e6 \) 2\. Nf3 1-0/s,
  );
  await chooseFromMenu(page, 'Export');
  const plain = page.getByRole('group', { name: 'PGN', exact: true });
  expect(await downloaded(page, button(plain, 'Download'))).toBe(pgn);
  const save = await downloaded(page, button(page, 'Download'));
  await page.goto('./#/saved');
  expect(await downloaded(page, button(page, 'Export all'))).toBe(save);

  await button(page, 'Delete').click();
  await expect(gameLinks(page)).toHaveCount(0);
  await handOver(page, save);
  await button(page, 'Review').click();
  expect(await analysisOf(page)).toBe(pgn);
});

test('the notes on a move are back when it is taken back and played again', async ({ page }) => {
  const imported = { plies: 2, result: '*', notes: [[2, '! {Solid}']] };
  await openSave(page, saveOf('chess', { imported }, words('e4 e5 takeback')));
  await tapMoves(page, 'e7e5');
  await expect(page.getByLabel('About this position')).toHaveText('! Solid');
});

test('the analysis of a position is a saved game of its own, and replaces no other', async ({
  page,
}) => {
  await page.goto('./#/chess');
  await button(page, /^Analysis board$/).click();
  for (const name of words('e2 e4')) await square(boardIn(page), name).click();
  await button(boardIn(page), 'Close').click();
  await button(page, /position/i).click();
  await page.getByLabel('FEN').fill('4k3/8/8/8/8/8/8/R3K3 w Q - 0 1');
  await button(page.getByRole('dialog'), /^Analysis board$/).click();
  for (const name of words('a1 a7')) await square(boardIn(page), name).click();

  await page.goto('./#/saved');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Analyses']);
  const lines = [];
  for (const index of [0, 1]) {
    await row(page, 'Analysis').getByRole('link').nth(index).click();
    await expect(boardIn(page)).toBeVisible();
    lines.push((await storedSave(page)).analysis);
    await button(boardIn(page), 'Close').click();
    await expect(gameLinks(page)).toHaveText([/^1\. .*Analysis/, /^1\. .*Analysis/]);
  }
  expect(lines).toEqual(expect.arrayContaining(['1. e4', '1. Ra7']));
});

test('lines that another tab has added are not written over', async ({ page, context }) => {
  await openSave(page, saveOf('chess', {}, ['e4']));
  const other = await context.newPage();
  await other.goto(page.url());
  await analyse(other, 'c7 c5');
  await button(page, 'Carry on here').click();
  await tapMoves(page, 'e7e5');
  expect(await analysisOf(page)).toContain('1. e4 e5 ( 1... c5 ) *');
});
