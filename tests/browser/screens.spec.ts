import { AxeBuilder } from '@axe-core/playwright';
import { expect, nextPaint, test } from './app.ts';
import { SIZES, findClipped } from './layout.ts';
import { visitScreens } from './screens.ts';

const DESKTOP_FROM = 1000;

// German has the longer words.
for (const hasTouch of [true, false]) {
  test.describe(hasTouch ? 'on phones and tablets' : 'on desktops', () => {
    test.use({ locale: 'de-DE', hasTouch });
    const sizes = SIZES.filter(([width]) => width < DESKTOP_FROM === hasTouch);

    test('nothing is clipped or scrolls on any screen', async ({ page }) => {
      await visitScreens(page, async (name) => {
        for (const [width, height] of sizes) {
          await page.setViewportSize({ width, height });
          await nextPaint(page);
          expect
            .soft(await page.evaluate(findClipped), `${name} at ${width}×${height}`)
            .toEqual([]);
        }
      });
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test('axe finds nothing on any screen', async ({ page }) => {
    await visitScreens(page, async (name) => {
      const axe = new AxeBuilder({ page })
        .setLegacyMode()
        .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']);
      const { violations } = await axe.analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name,
        )
        .toEqual([]);
    });
  });
});
