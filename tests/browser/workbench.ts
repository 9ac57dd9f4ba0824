import { button, chooseFromMenu } from './app.ts';
import { expectAccessible, expectToFit } from './inspection.ts';

export const bench = (page) => page.getByRole('complementary');
export const currentStep = (page) => bench(page).locator('[aria-current="step"]');

/** It loads on demand, and takes the focus when it arrives. A phone has no picture to zoom yet. */
export async function openBench(page, lastToArrive = 'Zoom in') {
  await chooseFromMenu(page, 'Live statechart');
  await button(page, lastToArrive).waitFor();
}

const SIZES_WITH_BENCH = [
  [375, 553],
  [844, 390],
  [390, 844],
  [1280, 720],
];

export async function lookAtBench(page, name) {
  await expectAccessible(page, name);
  await expectToFit(page, name, SIZES_WITH_BENCH);
}
