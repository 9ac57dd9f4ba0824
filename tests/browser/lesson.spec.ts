import { answered, button, chooseFromMenu, expect, test } from './app.ts';
import { column, handCard } from './boards.ts';
import { reachByKeys, tap } from './hands.ts';
import { expectAccessible, expectToFit } from './inspection.ts';
import { installPlayer } from './player.ts';
import { storedTexts } from './storage.ts';

const guide = (page) => page.getByRole('region', { name: /Guide|Anleitung/ });
const score = (page) => page.locator('[data-score]').first();

/** What the guide asks for, and the two presses that do it. */
const STEPS = [
  [/same suit/, 'JH', 1],
  [/same rank/, '9D', 1],
  [/No card fits/, '7D', /^Discard$/],
  [/press Destroy/, /^Destroy/, 2],
  [/cost 5 points/, '5H', 1],
  [/all the moves/, /^Go on/],
  [/last card, so take the queen/, '9S', 1],
  [/More points win/, /^Go on/],
  [/draw pile runs out/, '6H', /^Discard$/],
  [/whole game/, /^Play a real game/],
];

function targetOf(page, name) {
  if (typeof name === 'number') return column(page, name);
  return typeof name === 'string' ? handCard(page, name) : button(page, name);
}

for (const [hand, press] of Object.entries({ touch: tap, keyboard: reachByKeys })) {
  test.describe(`by ${hand}`, () => {
    test.use({ hasTouch: hand === 'touch', viewport: { width: 360, height: 640 } });

    test('the lesson is offered once, and played from start to end', async ({ page }) => {
      await page.addInitScript(installPlayer);
      await page.goto('./');
      await page.evaluate('player.haste = 50');
      await press(page, page.getByRole('link', { name: /Learn it in two minutes/ }));
      for (const [index, [text, ...targets]] of STEPS.entries()) {
        await expect(guide(page)).toContainText(text);
        if (targets.length > 1) await page.locator('[data-takes-moves]').waitFor();
        else await targetOf(page, targets[0]).waitFor();
        if (index === 5) {
          await expect(score(page)).toHaveText('40');
          await expect(page.locator('[data-prompt]')).toContainText('Press “Go on”');
          await expect(button(page, 'Go on')).toBeFocused();
        }
        if (index === 7 || index === 9)
          await expect(page.getByRole('heading', { name: 'Alice wins' })).toBeVisible();
        if (hand === 'touch')
          await expectToFit(page, `lesson ${index}`, [
            [667, 331],
            [320, 568],
            [360, 640],
          ]);
        else await expectAccessible(page, `lesson ${index}`);
        for (const target of targets) await press(page, targetOf(page, target));
      }
      await expect(button(page, 'Start game')).toBeVisible();
      await expect(page.getByRole('link', { name: /Learn it/ })).toBeHidden();
      expect(await page.evaluate(storedTexts)).toEqual({});
    });
  });
}

test('the lesson is in the menu, holds back another move, and can be left', async ({ page }) => {
  await page.goto('./#/chess');
  await chooseFromMenu(page, 'Learn Kartentreppe');
  await handCard(page, '8H').click();
  await column(page, 1).click();
  await expect(guide(page)).toContainText('Try the marked move.');
  await expect(score(page)).toHaveText('0');
  await button(page, 'Leave the lesson').click();
  await expect(button(page, 'Start game')).toBeVisible();
});

test('a reload keeps the step and the cards, and leaving begins anew', async ({ page }) => {
  await page.addInitScript(installPlayer);
  await page.goto('./#/kartentreppe/lesson');
  for (const [text, ...targets] of STEPS.slice(0, 7)) {
    await expect(guide(page)).toContainText(text);
    await page.reload();
    await page.evaluate('player.haste = 50');
    await expect(guide(page)).toContainText(text);
    if (targets.length > 1) await page.locator('[data-takes-moves]').waitFor();
    else await expect(score(page)).toHaveText('40');
    for (const target of targets) await targetOf(page, target).click();
    await answered(page);
  }
  await button(page, 'Leave the lesson').click();
  await button(page, 'Start game').waitFor();
  await chooseFromMenu(page, 'Learn Kartentreppe');
  await expect(guide(page)).toContainText(STEPS[0][0]);
});
