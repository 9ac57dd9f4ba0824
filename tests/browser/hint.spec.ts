import { saveOf, words } from '../support/games.ts';
import { button, expect, openSave, test } from './app.ts';
import { openUncovered } from './boards.ts';
import { findClipped } from './layout.ts';
import { BEFORE_A_DESTROY } from './saves.ts';

test.use({ locale: 'de-DE', viewport: { width: 320, height: 568 } });

const SIXTEEN = saveOf('blackjack', { cards: words('TD 9H TH 6S 9S 7C') }, ['bet 999', 'bet 5']);

for (const [game, open] of [
  ['Blackjack', (page) => openSave(page, SIXTEEN)],
  ['Kartentreppe', (page) => openUncovered(page, BEFORE_A_DESTROY)],
]) {
  test(`a hint of several lines leaves the board of ${game} whole`, async ({ page }) => {
    await open(page);
    await button(page, 'Tipp').click();
    const hint = page.getByRole('region', { name: 'Tipp' });
    await hint.getByRole('button').waitFor();
    const stage = await page.locator('[data-stage]').boundingBox();
    expect((await hint.boundingBox()).y).toBeGreaterThanOrEqual(stage.y + stage.height - 0.5);
    await expect.poll(() => page.evaluate(findClipped)).toEqual([]);
  });
}
