import { AxeBuilder } from '@axe-core/playwright';
import { expect, nextPaint } from './app.ts';
import { findClipped } from './layout.ts';

const settled = expect.configure({ soft: true, timeout: 5000 });

/** With `SCREENSHOTS` set to a folder, it leaves a picture of each size there. */
export async function expectToFit(page, name, sizes) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await nextPaint(page);
    // A layout that is worked out by script follows a new size a frame or two later.
    await settled
      .poll(() => page.evaluate(findClipped), `${name} at ${width}×${height}`)
      .toEqual([]);
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS)
      await page.screenshot({ path: `${SCREENSHOTS}/${name} ${width}x${height}.png` });
  }
}

export async function expectAccessible(page, name) {
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']);
  const { violations } = await axe.analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect.soft(found, name).toEqual([]);
}

const PHONES_AND_A_LAPTOP = [
  [320, 568],
  [667, 331],
  [1280, 720],
  [390, 844],
];

export async function look(page, name) {
  await expectToFit(page, name, PHONES_AND_A_LAPTOP);
  // Anywhere else in a long form, its button sticks over some field.
  await page
    .locator('main > [data-scrolls]')
    .evaluateAll((areas) => areas.map((area) => area.scrollTo(0, area.scrollHeight)));
  await expectAccessible(page, name);
}
