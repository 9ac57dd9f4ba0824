import { test } from './app.ts';
import { expectAccessible, expectToFit } from './inspection.ts';
import { SIZES, SMALL_SIZES } from './layout.ts';
import { visitScreens } from './screens.ts';

const DESKTOP_FROM = 1000;

// German has the longer words.
for (const hasTouch of [true, false]) {
  test.describe(hasTouch ? 'on phones and tablets' : 'on desktops', () => {
    test.use({ locale: 'de-DE', hasTouch });
    const sizes = [...SMALL_SIZES, ...SIZES].filter(([width]) => width < DESKTOP_FROM === hasTouch);

    test('nothing is clipped or scrolls on any screen', async ({ page }) => {
      await visitScreens(page, (name) => expectToFit(page, name, sizes));
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test('axe finds nothing on any screen', async ({ page }) => {
    await visitScreens(page, (name) => expectAccessible(page, name));
  });
});
