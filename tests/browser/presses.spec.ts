import { saveOf } from '../support/games.ts';
import { answered, button, expect, openSave, pauseClock, prompt, test } from './app.ts';
import { storedSave } from './storage.ts';
import { column, cover, drag, handCard, square, openUncovered, uncover } from './boards.ts';
import { slideByFinger } from './hands.ts';
import { BEFORE_A_DESTROY, FRESH_DEAL, SHORTEST_GAME } from './saves.ts';

const lingering = (page) => page.locator('[data-stage="skippable"]');

/** From here on, time passes only when the test says so. */
async function openStill(page, save) {
  await page.clock.install();
  await openSave(page, save);
  if (save.game === 'kartentreppe') await uncover(page);
  await pauseClock(page);
}

test('the next player is called with the cover, which shows the turn as cards', async ({
  page,
}) => {
  await openStill(page, BEFORE_A_DESTROY);
  for (const target of [
    button(page, 'Destroy'),
    column(page, 4),
    handCard(page, '8S'),
    column(page, 3),
  ]) {
    await target.click();
    await answered(page);
  }
  await page.clock.runFor(1500);
  await expect(page.locator('[data-prompt]')).toContainText('You drew');
  await expect(page.getByRole('log').locator('p').last()).toContainText('played the 8 of Spades');
  await expect(page.locator('[aria-current="true"]')).toContainText('Alice');
  await page.clock.runFor(1500);
  await expect(cover(page).locator('figure')).toContainText(
    /Alice.*destroyed−5.*from hand\+.*staircase\+\d+/,
  );
  await expect(page.getByRole('log')).toContainText('It is now the turn of Player 2 (Bob).');
});

const pressing = (key) => (page) => page.keyboard.press(key);
const [enter, space] = [pressing('Enter'), pressing('Space')];
const asScreenReader = (page) => cover(page).getByRole('button').dispatchEvent('click');
const repeated = (times, ...presses) => Array.from({ length: times }, () => presses).flat();

// The cover comes 1.7 s after the move is shown, unless a press brings it sooner.
const RUNS = {
  'Enter again and again': { gapMs: 800, presses: repeated(8, enter) },
  'Space and Enter in turn': { gapMs: 250, presses: repeated(8, space, enter) },
  'Enter with another key between': { gapMs: 450, presses: repeated(4, enter, pressing('q')) },
  'Enter twice as the cover comes': { gapMs: 550, waits: true, presses: [enter, enter] },
  'a screen reader’s click twice': {
    gapMs: 650,
    waits: true,
    presses: repeated(2, asScreenReader),
  },
};

for (const [name, { gapMs, waits, presses }] of Object.entries(RUNS)) {
  test(`${name} does not lift the cover, and one press after a pause does`, async ({ page }) => {
    await openStill(page, FRESH_DEAL);
    await handCard(page, 'AD').click();
    await button(page, /^Discard$/).press('Enter');
    await answered(page);
    if (waits) while (!(await cover(page).isVisible())) await page.clock.runFor(100);
    await page.clock.runFor(waits ? 100 : gapMs);
    for (const press of presses) {
      await press(page);
      await answered(page);
      await page.clock.runFor(gapMs);
    }
    await expect(cover(page).getByRole('button')).toHaveText('Wait, then press once');
    await page.clock.runFor(1100);
    await expect(cover(page).getByRole('button')).toHaveText('Show my cards');
    await presses[0](page);
    await expect(cover(page)).toBeHidden();
  });
}

test('the second tap on a game’s last move is ignored', async ({ page }) => {
  const [type, ...rest] = SHORTEST_GAME.moves.at(-1).split(' ');
  await openStill(page, { ...SHORTEST_GAME, moves: SHORTEST_GAME.moves.slice(0, -1) });
  await (type === 'destroy' ? button(page, 'Destroy') : handCard(page, rest[0])).click();
  const { x, y } = await column(page, rest.at(-1)).boundingBox();
  for (let taps = 0; taps < 3; taps++) {
    await page.mouse.click(x + 20, y + 20);
    await answered(page);
    await page.clock.runFor(200);
  }
  await expect(lingering(page)).toBeVisible();
});

test('in Blackjack, a repeated key or tap does not decide for the next player', async ({
  page,
}) => {
  const cards = ['2D', '3D', '7C', '2H', '3H', 'TC', '2S', '2C'];
  await openStill(page, saveOf('blackjack', { cards }, ['bet 5', 'bet 5']));
  const twice = async (press) => {
    for (const pause of [100, 300, 2000]) {
      await press();
      await answered(page);
      await page.clock.runFor(pause);
    }
  };
  const { x, y } = await button(page, 'Hit').boundingBox();
  await twice(() => page.mouse.click(x + 20, y + 20));
  await twice(() => page.keyboard.press('s'));
  expect((await storedSave(page)).moves.slice(2)).toEqual(['hit', 'stand']);
});

test('a press that was given up makes no move when the mouse is next released there', async ({
  page,
}) => {
  await openUncovered(page, FRESH_DEAL);
  await handCard(page, 'AD').click();
  const [discard, elsewhere] = [button(page, /^Discard$/), prompt(page)];
  await drag(page, discard, elsewhere);
  await drag(page, elsewhere, discard);
  expect((await storedSave(page)).moves).toEqual([]);
});

test.describe('a thumb', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  for (const pixels of [10, 15]) {
    test(`that slides ${pixels} px still taps`, async ({ page }) => {
      await openUncovered(page, BEFORE_A_DESTROY);
      await slideByFinger(page, handCard(page, '8S'), pixels);
      await slideByFinger(page, column(page, 3), pixels);
      await expect.poll(async () => (await storedSave(page)).moves.at(-1)).toBe('combine 8S 3');
      await openSave(page, saveOf('chess'));
      for (const name of ['e2', 'e4']) await slideByFinger(page, square(page, name), pixels);
      await expect.poll(async () => (await storedSave(page)).moves).toEqual(['e4']);
    });
  }
});

test('no focus ring shows before a key is pressed, and the cards that fit are marked', async ({
  page,
}) => {
  await openSave(page, {
    ...FRESH_DEAL,
    setup: { ...FRESH_DEAL.setup, players: [{ name: 'Alice' }, { name: 'Robo', bot: 'easy' }] },
  });
  const focused = page.locator('[data-held]:focus');
  await expect(focused).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('ArrowRight');
  await expect(focused).toHaveCSS('outline-style', 'solid');
  const cardsIn = (selector) =>
    page
      .locator(`${selector} [data-card]`)
      .evaluateAll((all) => all.map(({ dataset }) => dataset.card));
  const open = await cardsIn('[data-column]');
  const fitting = (await cardsIn('[data-held]')).filter(([rank, suit]) =>
    open.some((card) => card[0] === rank || card[1] === suit),
  );
  expect(await cardsIn('[data-raised]')).toEqual(fitting);
});

test('Back closes a dialog and stays, and otherwise goes back at once', async ({ page }) => {
  await page.goto('./#/blackjack');
  await openSave(page, saveOf('chess'));
  const table = page.url();
  await button(page, 'Rules').click();
  await page.evaluate('history.back()');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(page.url()).toBe(table);
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  // The browser tells the page a moment later that it has closed the dialog.
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.evaluate('history.back()');
  await expect(page).toHaveURL(/blackjack$/);
});
