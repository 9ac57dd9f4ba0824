import { button, chooseFromMenu, downloaded, expect } from './app.ts';
import { square } from './boards.ts';
import { alternate, pair, test } from './devices.ts';
import { gameLinks, row } from './storage.ts';

test('lines added across devices outlast a reload, and end up in the saved game', async ({
  device,
}) => {
  const { ann, ben } = await pair(device, 'chess', (page) =>
    page.getByLabel('Allow hints').check(),
  );
  const board = ann.getByRole('dialog');
  await alternate([ann, ben], 'f2f3 e7e5');
  await expect(square(ann, 'e5')).toHaveAccessibleName(/pawn/);
  await button(ann, 'Analysis board').click();
  for (const name of ['e2', 'e4']) await square(board, name).click();
  await button(board, 'Close').click();
  await ann.reload();
  await button(ann, 'Analysis board').click();
  await expect(button(board, /^2\.\s?e4$/)).toBeVisible();
  await button(board, 'Close').click();

  await alternate([ann, ben], 'g2g4 d8h4');
  await expect(ann.locator('[data-evening]')).toBeVisible();
  await chooseFromMenu(ann, 'Export');
  const pgn = await downloaded(ann, button(ann.getByRole('group', { name: 'PGN' }), 'Download'));
  expect(pgn).toContain('2. g4 ( 2. e4 ) 2... Qh4# 0-1');
  await ann.goto('./#/saved');
  await expect(gameLinks(ann)).toHaveCount(1);
  const save = await downloaded(ann, button(row(ann, 'Ben wins'), 'Export'));
  expect(JSON.parse(save).analysis).toBe('1. f3 e5 2. e4');
});
