import { readFileSync } from 'node:fs';
import { expect, nextPaint } from './app.ts';
import { findClipped } from './layout.ts';

const settled = expect.configure({ soft: true, timeout: 5000 });

/** With `SCREENSHOTS` set to a folder, it leaves a picture of each size there. */
export async function atSizes(page, name, sizes, check) {
  const { SCREENSHOTS } = process.env;
  // Laying a page out takes a fraction of the time that painting it in software does.
  const setOpacity = (value) =>
    page.evaluate((opacity) => (document.documentElement.style.opacity = opacity), value);
  if (!SCREENSHOTS) await setOpacity('0');
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await nextPaint(page);
    await check(`${name} at ${width}×${height}`);
    if (SCREENSHOTS)
      await page.screenshot({ path: `${SCREENSHOTS}/${name} ${width}x${height}.png` });
  }
  await setOpacity('');
}

/** A layout that is worked out by script follows a new size a frame or two later. */
export function expectNoFaults(findFaults, place) {
  return settled.poll(findFaults, { message: place, intervals: [20, 100] }).toEqual([]);
}

export function expectToFit(page, name, sizes) {
  return atSizes(page, name, sizes, (place) =>
    expectNoFaults(() => page.evaluate(findClipped), place),
  );
}

/** Runs in the page. */
async function findViolations() {
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const options = { runOnly, resultTypes: ['violations'] };
  const { violations } = await window.axe.run(options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export async function expectAccessible(page, name) {
  // Anywhere else in a long form, its button sticks over some field.
  await page
    .locator('main > [data-scrolls]')
    .evaluateAll((areas) => areas.map((area) => area.scrollTo(0, area.scrollHeight)));
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  expect.soft(await page.evaluate(findViolations), name).toEqual([]);
}

const PHONES_AND_A_LAPTOP = [
  [320, 568],
  [667, 331],
  [1280, 720],
  [390, 844],
];

export async function look(page, name) {
  await expectToFit(page, name, PHONES_AND_A_LAPTOP);
  await expectAccessible(page, name);
}
