import { button, chooseFromMenu } from './app.ts';

export const bench = (page) => page.getByRole('complementary');
export const currentStep = (page) => bench(page).locator('[aria-current="step"]');

/** It loads on demand, and takes the focus when it arrives. A phone has no picture to zoom yet. */
export async function openBench(page, lastToArrive = 'Zoom in') {
  await chooseFromMenu(page, 'Live statechart');
  await button(page, lastToArrive).waitFor();
}
