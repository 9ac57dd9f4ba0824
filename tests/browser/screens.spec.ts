import { expect, test } from './app.ts';
import { expectAccessible, expectToFit } from './inspection.ts';
import { SIZES, SMALL_SIZES } from './layout.ts';
import { SCREENS, visitScreens } from './screens.ts';

const DESKTOP_FROM = 1000;
const PHONE = [390, 844];
const DESKTOPS = SIZES.filter(([width]) => width >= DESKTOP_FROM);
const TOUCH_SCREENS = [...SMALL_SIZES, ...SIZES].filter(
  ([width]) => width < DESKTOP_FROM && width !== PHONE[0],
);

// German has the longer words.
test.use({ locale: 'de-DE' });

for (const [group, screens] of Object.entries(SCREENS)) {
  test(`nothing is clipped or scrolls on the screens of ${group}, and axe finds nothing`, async ({
    page,
    context,
  }) => {
    const session = await context.newCDPSession(page);
    const setTouch = (enabled) => session.send('Emulation.setTouchEmulationEnabled', { enabled });
    await visitScreens(page, screens, async (name) => {
      await setTouch(false);
      await expectToFit(page, name, DESKTOPS);
      await setTouch(true);
      expect(await page.evaluate('matchMedia("(pointer: coarse)").matches')).toBe(true);
      await expectToFit(page, name, [...TOUCH_SCREENS, PHONE]);
      await expectAccessible(page, name);
    });
  });
}
