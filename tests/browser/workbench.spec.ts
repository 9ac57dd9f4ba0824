import { matchOf, saveOf, words } from '../support/games.ts';
import { button, chooseFromMenu, downloaded, expect, openSave, test } from './app.ts';
import { cardsInPage, handCard, openUncovered, square } from './boards.ts';
import { expectAccessible, expectToFit } from './inspection.ts';
import { BEFORE_A_DESTROY, FRESH_DEAL, SHORTEST_GAME } from './saves.ts';
import { bench, currentStep, lookAtBench, openBench } from './workbench.ts';

const activeState = (page) => page.locator('[data-leaf]');
const scores = (page) => page.locator('[data-score]');

test.use({ viewport: { width: 1280, height: 720 } });

test('the timeline steps back through a game with the board, and shows no other hand', async ({
  page,
}) => {
  await openUncovered(page, BEFORE_A_DESTROY);
  await openBench(page);
  const bobsHand = matchOf({ ...BEFORE_A_DESTROY, moves: BEFORE_A_DESTROY.moves.slice(0, 1) })
    .snapshot.context.hands[1];
  for (let step = 0; step < 3; step++) await button(page, 'Previous step').click();
  await expect(currentStep(page)).toContainText(
    /combine.*seat: 1.*moversCardFitsOpenCard.*collectBothCards.*Player 2 \(Bob\) played/,
  );
  await expect(activeState(page)).toHaveText('playing.drawing');
  await expect(bench(page).locator('[data-answer="false"]')).toHaveText([
    /staircaseIsEmpty/,
    /oneCardIsLeftToDraw/,
  ]);
  await lookAtBench(page, 'timeline');
  await button(page, 'Previous event').click();
  await expect(scores(page)).toHaveText(['7', '0']);
  await button(page, 'Next step').click();
  await expect(activeState(page)).toHaveText('playing.turn.mayDestroy');
  expect((await cardsInPage(page)).filter((card) => bobsHand.includes(card))).toEqual([]);

  await button(page, 'Menu').click();
  await page.getByLabel(/Show hidden cards/).check();
  await page.keyboard.press('Escape');
  await button(page, 'Back to now').or(button(page, /^Now$/)).click();
  for (let step = 0; step < 3; step++) await button(page, 'Previous event').click();
  await expect.poll(() => cardsInPage(page)).toEqual(expect.arrayContaining(bobsHand));
  await page.locator('[data-stage]').click();
  await expect(scores(page)).toHaveText(['7', '12']);
});

test('a refused move shows the guard that said no, and the events that can be sent are marked', async ({
  page,
}) => {
  await openUncovered(page, FRESH_DEAL);
  await openBench(page);
  await handCard(page, 'AD').click();
  await page.locator('[data-column="1"]').click();
  await expect(bench(page).getByRole('listitem').first()).toHaveText(
    /combine was refused.*moversCardFitsOpenCard/,
  );
  await expect(page.locator('[data-sendable]')).toHaveText([/^combine/, /^discard/]);
  await page.keyboard.press('2');
  await page.keyboard.press('Escape');
  await expect(bench(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(bench(page)).toBeHidden();
});

test('a state tells its description and its passes, in German too, and the chart can be taken away', async ({
  page,
}) => {
  await openSave(page, SHORTEST_GAME);
  await openBench(page);
  await page.locator('text[data-choose="playing.turn.mustPlay"]').click();
  const destroys = SHORTEST_GAME.moves.filter((move) => move.startsWith('destroy')).length;
  await expect(bench(page)).toContainText(
    `The destroy is spent. If it took the last card, the game is over.Entered ${destroys}×`,
  );
  await expectAccessible(page, 'explore');
  await expectToFit(page, 'explore', [[1280, 720]]);
  await page.getByLabel('Export').check();
  expect(JSON.parse(await downloaded(page, button(page, 'Download JSON'))).id).toBe('kartentreppe');
  await page.getByLabel('Chart', { exact: true }).selectOption('host');
  await button(page, 'Menu').click();
  await page.getByLabel('Deutsch').check();
  await expect(bench(page)).toContainText('Ein zu später Zug');
  await page.evaluate('history.back()');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.evaluate('history.back()');
  await expect(bench(page)).toBeHidden();
});

test('a board’s own charts can be chosen, and follow it', async ({ page }) => {
  const charts = page.getByLabel('Chart', { exact: true });
  await openSave(page, saveOf('chess'));
  await openBench(page);
  await charts.selectOption('chessboard');
  await square(page, 'e2').click();
  await expect(activeState(page)).toHaveText('present.holding');
  await openSave(page, saveOf('blackjack'));
  await charts.selectOption('coach');
  await expect(activeState(page)).toHaveText('watching');
  await charts.selectOption('repeat');
  await expect(activeState(page)).toHaveText('byHand');
  await expect(charts).not.toContainText('chessboard');
});

test('the generated tests are listed with their coverage, and one plays on the board', async ({
  page,
}) => {
  await page.goto('./');
  await chooseFromMenu(page, 'Generated tests');
  // No deal reaches the ending with no cards left.
  const coverage = /paths cover (\d+) of \1 states and 14 of 15 transitions/;
  await expect(page.getByRole('heading', { name: coverage })).toBeVisible({ timeout: 60_000 });
  await button(page, 'Show the coverage').click();
  await expect(page.locator('[data-covered-by-tests]')).toHaveCount(14);
  await page.locator('summary', { hasText: /^In playing\s*\d/ }).click();
  await expectAccessible(page, 'paths');
  await expectToFit(page, 'paths', [[1280, 720]]);
  const resigning = button(page, /^Resign$/).first();
  await resigning.click();
  await expect(activeState(page)).toHaveText('over');
  await expect(scores(page)).toHaveText(['0', '0']);
  await expectToFit(page, 'path', [[1280, 720]]);
  await button(page, 'All paths').click();
  await expect(resigning).toBeFocused();
});

test('an earlier moment does not follow into another game', async ({ page }) => {
  await openSave(page, saveOf('chess', {}, words('e4 e5')));
  await openBench(page);
  await button(page, 'Previous event').click();
  await expect(page.getByText('An earlier moment')).toBeVisible();
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByText('Learn Kartentreppe').click();
  await expect(scores(page)).toHaveText(['0', '0']);
  await expect(page.getByText('An earlier moment')).toBeHidden();
});
