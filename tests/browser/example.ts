import { button, chooseFromMenu, expect } from './app.ts';
import { pair, test, turnOf } from './devices.ts';

const sticks = (page) => page.locator('[data-stage] [role="img"]');

/** Whoever starts wins by leaving a multiple of four. */
async function takeWell(page) {
  await turnOf(page);
  const left = Number(await sticks(page).getAttribute('aria-label'));
  await button(page, `Take ${left % 4}`).click();
  await expect(page.locator(`[data-stage] [role="img"][aria-label="${left}"]`)).toBeHidden();
}

test('the example gets a computer, saves, the workbench, a replay and generated tests', async ({
  device,
}) => {
  const page = await device({ viewport: { width: 1280, height: 720 } });
  await page.goto('./#/nim');
  await page.getByRole('combobox').last().selectOption('Computer, hard');
  await button(page, 'Start game').click();
  await takeWell(page);
  await page.reload();
  await chooseFromMenu(page, 'Live statechart');
  for (let turn = 0; turn < 3; turn++) await takeWell(page);
  await expect(page.getByRole('heading', { name: 'Alice wins' })).toBeVisible();
  await expect(page.locator('aside [data-answer="true"]')).toHaveText([
    /moverMayTakeSoMany/,
    /noStickIsLeft/,
  ]);
  await button(page, 'Review').click();
  await page.waitForURL(/replay/);
  await expect(sticks(page)).toBeAttached();
  await chooseFromMenu(page, 'Generated tests');
  await expect(
    page.getByRole('heading', { name: /cover 4 of 4 states and 5 of 5 transitions/ }),
  ).toBeVisible();
});

test('the example is played across devices', async ({ device }) => {
  const { ann, ben } = await pair(device, 'nim');
  await takeWell(ann);
  await expect(sticks(ben)).toHaveAccessibleName('12');
});
