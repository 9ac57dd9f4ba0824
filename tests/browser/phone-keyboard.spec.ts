import { button, expect, openSave } from './app.ts';
import { test } from './devices.ts';
import { saveOf } from '../support/games.ts';

const PHONE = { width: 390, height: 844 };
/** What an iPhone of that size has left above its keyboard. */
const IN_SIGHT = 508;

test.use({ viewport: PHONE, hasTouch: true });

/** No desktop browser has such a keyboard. This reports one as a phone does, by the visual viewport. */
async function typeInto(field) {
  await field.tap();
  await field.page().evaluate((height) => {
    Object.defineProperty(visualViewport, 'height', { value: height });
    visualViewport.dispatchEvent(new Event('resize'));
  }, IN_SIGHT);
}

async function expectInSight(...controls) {
  for (const control of controls) {
    const isInSight = (element, height) => {
      const { x, y, width, bottom } = element.getBoundingClientRect();
      const isOnTop = element.contains(document.elementFromPoint(x + width / 2, (y + bottom) / 2));
      return y >= 0 && bottom <= height && isOnTop;
    };
    await expect.poll(() => control.evaluate(isInSight, IN_SIGHT)).toBe(true);
  }
}

for (const game of ['kartentreppe', 'blackjack', 'chess']) {
  test(`the keyboard hides neither a name nor Play in ${game}`, async ({ page }) => {
    await page.goto(`./#/${game}`);
    const name = page.getByRole('textbox').first();
    await typeInto(name);
    await expectInSight(name, page.locator('[type="submit"]'));
  });
}

test('the keyboard hides neither a bet nor its button', async ({ page }) => {
  await openSave(page, saveOf('blackjack'));
  const bet = page.locator('[data-stage] input');
  await typeInto(bet);
  await expectInSight(bet, page.locator('[type="submit"]'));
});

test('the keyboard hides neither a pasted game nor its button', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Menu').tap();
  await button(page, 'Import').tap();
  const text = page.locator('dialog textarea');
  await typeInto(text);
  await expectInSight(text, button(page, /^Open/));
});

test('the keyboard hides neither a table’s code nor its button', async ({ device }) => {
  const page = await device({ hasTouch: true });
  await page.goto('./#/table');
  const code = page.getByRole('textbox');
  await typeInto(code);
  await expectInSight(code, page.locator('[type="submit"]'));
});
