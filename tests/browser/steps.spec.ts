import { saveOf, words } from '../support/games.ts';
import { button, expect, openSave, test } from './app.ts';
import { cover, handCard, openUncovered, square, tapMoves, uncover } from './boards.ts';
import { expectAccessible, expectToFit } from './inspection.ts';
import { SMALL_SIZES } from './layout.ts';
import { FRESH_DEAL } from './saves.ts';
import { bench, currentStep, openBench } from './workbench.ts';

// The workbench beside a game that is being played.

const rows = (page) => bench(page).getByRole('listitem');
const answers = (page, isYes) => bench(page).locator(`[data-answer="${isYes}"]`);
const picture = (page) => page.getByRole('img', { name: /Active state/ });
const WHOLLY = { ratio: 0.95 };

const TIMED = saveOf('chess', { clock: { minutes: 5 } });
const DEALT = saveOf('blackjack', { cards: words('8D 2D 6C 9H 3D QC') }, ['bet 10', 'bet 10']);
const HEARTS = saveOf('hearts', { players: words('Ann Ben Cy Di').map((name) => ({ name })) });
const PHONES = [...SMALL_SIZES, [360, 640], [844, 390], [390, 844]];

test.use({ viewport: { width: 1280, height: 720 } });

test('on a phone the board stays playable above the latest step, and the chart is one tap away', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openSave(page, TIMED);
  await openBench(page, 'Previous step');
  await tapMoves(page, 'e2e4');
  for (const size of PHONES) {
    await expectToFit(page, 'docked chess', [size]);
    // WCAG's least target.
    expect((await square(page, 'e4').boundingBox()).width, String(size)).toBeGreaterThanOrEqual(24);
    await expect(answers(page, true).filter({ hasText: 'moversMoveIsLegal' })).toBeInViewport(
      WHOLLY,
    );
  }
  await expectAccessible(page, 'docked');
  // A hint takes more of the height, which must not pass for a phone on its side.
  await page.setViewportSize({ width: 375, height: 553 });
  await button(page, 'Hint').click();
  await page.locator('[data-arrow]').waitFor();
  await expectToFit(page, 'docked hint', [[375, 553]]);
  expect((await square(page, 'e4').boundingBox()).width).toBeGreaterThan(20);
  await button(page, /^Chart$/).click();
  await expect(picture(page)).toBeVisible();
  await expect(bench(page).getByRole('timer')).toHaveCount(2);
  await button(page, /^Board$/).click();

  await openSave(page, DEALT);
  await expectToFit(page, 'docked blackjack', PHONES);
  await openUncovered(page, FRESH_DEAL);
  await expectToFit(page, 'docked kartentreppe', PHONES);
  await openSave(page, HEARTS);
  await cover(page).getByRole('button').click();
  await expectToFit(page, 'docked hearts', PHONES);
});

test('a refusal takes the place of the last move, with the guard that said no if there is one', async ({
  page,
}) => {
  await openSave(page, saveOf('chess', {}, words('d4 d5')));
  await openBench(page);
  await tapMoves(page, 'e2e5');
  await expect(rows(page)).toHaveText([/move was refused.*e2-e5 is not a legal move/]);
  await expect(answers(page, false)).toHaveText(['moversMoveIsLegal']);
  await page.getByRole('textbox').fill('nonsense');
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveText([/^The move was refused.*nonsense/]);
  await expect(bench(page).locator('[data-answer]')).toHaveCount(0);
});

test('the clocks stay in view at an earlier moment, and run on', async ({ page }) => {
  await openSave(page, TIMED);
  await openBench(page);
  await tapMoves(page, 'e2e4');
  await button(page, 'Previous event').click();
  await expect(page.getByText('An earlier moment')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText([/^4:5/, '5:00']);
});

test('the list follows the marked step through a deal', async ({ page }) => {
  await openSave(page, DEALT);
  await openBench(page);
  await expect(currentStep(page)).toBeInViewport(WHOLLY);
  await button(page, 'Previous event').click();
  const steps = await rows(page).getByRole('button').count();
  // Six cards are dealt, each in a step of its own.
  expect(steps).toBeGreaterThan(6);
  for (let step = 1; step < steps; step++) {
    await button(page, 'Next step').click();
    await expect(rows(page).nth(step).locator('[aria-current="step"]')).toBeInViewport(WHOLLY);
  }
});

test('at one screen a move stays listed while the cover comes and goes', async ({ page }) => {
  await openUncovered(page, FRESH_DEAL);
  await openBench(page);
  await expect(currentStep(page)).toContainText(/^reveal.*handover → playing.turn.mayDestroy/);
  await handCard(page, 'AD').click();
  await button(page, /^Discard$/).click();
  await cover(page).waitFor();
  const move = [/^discard.*moverHoldsCard/, /^always/, /^cover/];
  await expect(rows(page)).toHaveText(move);
  await uncover(page);
  await expect(rows(page)).toHaveText([...move, /^reveal/]);
  await expect(answers(page, true).first()).toBeInViewport(WHOLLY);
});

test('a cover that is not in the chart adds no step', async ({ page }) => {
  await openSave(page, HEARTS);
  await openBench(page);
  await cover(page).getByRole('button').click();
  const hand = page.locator('[data-held]');
  for (const place of [0, 1, 2]) await hand.nth(place).press('Enter');
  await button(page, /^Pass/).click();
  await cover(page).getByRole('button').click();
  await expect(hand).toHaveCount(13);
  await expect(rows(page).first()).toContainText(/^pass.*passing → stays/);
  await button(page, 'Previous event').click();
  await expect(rows(page).first()).toContainText(/^start/);
});

test('each screen has its own chart, or none', async ({ page }) => {
  await openSave(page, saveOf('chess'));
  await openBench(page);
  await page.goto('./#/kartentreppe/daily');
  await expect(page.locator('[data-state="playing.handover"]')).toBeAttached();
  await expect(page.locator('[data-leaf]')).toHaveText('setup');
  await page.goto('./#/chess/gone');
  await expect(bench(page)).toContainText('Open a game to see its chart.');
});

test('the tests of the charts around a game are listed, and play on their diagram', async ({
  page,
}) => {
  await page.goto('./#/chess/tests');
  for (const chart of words('host table visit room duties connection')) {
    const link = page.getByRole('link', { name: chart, exact: true });
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    await expect(
      page.getByRole('heading', { name: /paths cover (\d+) of \1 states and (\d+) of \2 trans/ }),
    ).toBeVisible();
  }
  await page.getByText('one move').click();
  await button(page, /^open → admit → move → lose/).click();
  const state = page.locator('[data-leaf]');
  await expect(state).not.toHaveText('connected.opening');
  await button(page, 'Pause').click();
  for (let event = 0; event < 4; event++) await button(page, 'Previous event').click();
  await expect(state).toHaveText('connected.opening');
  for (const [stimulus, firstState] of [
    ['open', 'connected.attending.entering'],
    ['admit', 'connected.attending.entering'],
    ['move', 'connected.atTable.idle'],
    ['lose', 'offline'],
  ]) {
    await button(page, 'Next event').click();
    await expect(rows(page).first()).toContainText(`In the test: ${stimulus}`);
    await expect(state).toHaveText(firstState);
  }
  await expect(page.locator('[data-covered-by-tests]').first()).toBeAttached();
  await expectToFit(page, 'recorded path', [[1280, 720]]);
});
