import { answered, expect, openSave } from './app.ts';

export const handCard = (page, card) => page.locator(`[data-held]:has([data-card="${card}"])`);
export const column = (page, number) => page.locator(`[data-column="${number}"]`);
export const cover = (page) => page.locator('[data-cover]');
export const square = (page, name) => page.locator(`[data-drop="${name}"]`);

export function cardsInPage(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('[data-card]')].map(({ dataset }) => dataset.card),
  );
}

export async function uncover(page) {
  await page.locator('[data-cover] button').click();
  await expect(page.locator('[data-held]')).toHaveCount(5);
}

export async function openUncovered(page, save) {
  await openSave(page, save);
  await uncover(page);
}

export async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await answered(page);
}

export async function tapMoves(page, moves) {
  for (const name of moves.match(/[a-h][1-8]/g)) {
    await square(page, name).click();
    await answered(page);
  }
}
