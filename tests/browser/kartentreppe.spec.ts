import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { DECK } from '../../machines/core/cards.ts';
import { cardWords } from '../../src/text/messages/cards.ts';
import { matchOf, words } from '../support/games.ts';
import { hiddenFrom } from '../support/kartentreppe.ts';
import {
  answered,
  button,
  chooseFromMenu,
  expect,
  openSave,
  pauseClock,
  prompt,
  test,
} from './app.ts';
import { storedMatch, storedSave } from './storage.ts';
import { drag, column, cover, handCard, openUncovered, uncover } from './boards.ts';
import { SMALL_SIZES } from './layout.ts';
import { installPlayer } from './player.ts';
import { BEFORE_A_DESTROY, FRESH_DEAL, SHORTEST_GAME, STALLING } from './saves.ts';

async function expectNoHiddenCard(page, match, viewer = match.toMove) {
  const html = await page.content();
  const leaks = hiddenFrom(match.snapshot, viewer).filter(
    (card) =>
      html.includes(`"${card}"`) ||
      html.includes(`/${card}.svg`) ||
      html.includes(cardWords.en.name(card)),
  );
  expect(leaks).toEqual([]);
}

/** No hand is in the page, and no card at all reaches an eye, a screen reader or the Tab key. */
async function expectCovered(page) {
  await expect(page.locator('[data-card]:visible')).toHaveCount(0);
  await expectNoHiddenCard(page, await storedMatch(page), 'nobody');
  await expect(page.locator('[data-stage] button:visible')).toHaveCount(1);
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  const names = nodes.map(({ name }) => name?.value ?? '');
  expect(names.filter((name) => /^(Staircase|Your hand|Discard pile,)/.test(name))).toEqual([]);
}

/** Plays the shortest game from its deal, and checks the page before each move. */
async function playWholeGame(page, { lift, make, skip }) {
  const match = matchOf({ ...SHORTEST_GAME, moves: [] });
  await page.addInitScript(installPlayer);
  await openSave(page, match.toSave());
  await page.evaluate('player.haste = 5');
  for (const move of SHORTEST_GAME.moves) {
    if (!match.moves.at(-1)?.startsWith('destroy')) {
      while (match.moves.length > 0 && !(await cover(page).isVisible())) await skip();
      await expectCovered(page);
      await lift();
    }
    await expect(page.locator('[data-held]')).toHaveCount(5);
    await expectNoHiddenCard(page, match);
    await make(match.check(move).value, match);
    await answered(page);
    match.play(move);
  }
  await expect(page.getByRole('heading', { name: 'Bob wins' })).toBeVisible();
  expect((await storedSave(page)).moves).toEqual(SHORTEST_GAME.moves);
}

test('a newcomer is playing within two taps, on at most 110 kB of script @quick', async ({
  page,
}) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(...(/assets\/.*\.js$/.exec(request.url()) ?? [])));
  // Holds back what loads a moment later, which a busy machine would count too.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto('./');
  await button(page, 'Start game').waitFor();
  const sizes = scripts.map((path) => gzipSync(readFileSync(`.cache/web/${path}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(110_000);
  await page.clock.resume();

  await button(page, 'Start game').click();
  await uncover(page);
  await expect(prompt(page)).toContainText(/Alice|Bob/);
});

test('a whole game by pointer, then a rematch that swaps the starter and keeps the tally @quick', async ({
  page,
}) => {
  await playWholeGame(page, {
    skip: () => page.locator('[data-stage]').click({ position: { x: 2, y: 2 } }),
    lift: () => uncover(page),
    async make({ type, card, column: number }) {
      await (type === 'destroy' ? button(page, 'Destroy') : handCard(page, card)).click();
      await column(page, number).click();
    },
  });
  await expect(page.locator('main')).toContainText(/8 cards39\s*4 destroyed−20\s*Total19/);
  await expect(page.locator('[data-tally]')).toHaveText(/Alice 0 Bob 1/);
  await button(page, 'Rematch').click();
  await expect(cover(page)).toContainText('Player 2 (Bob) starts');
});

test('a whole game by keyboard', async ({ page }) => {
  const { keyboard } = page;
  await playWholeGame(page, {
    skip: () => keyboard.press('Enter'),
    async lift() {
      await expect(cover(page).getByRole('button', { disabled: false })).toBeFocused();
      await keyboard.press('Space');
    },
    async make({ type, card, column: number }, { snapshot, toMove }) {
      const hand = DECK.filter((held) => snapshot.context.hands[toMove].includes(held));
      const choice =
        type === 'destroy' ? ['x'] : [...Array(hand.indexOf(card)).fill('ArrowRight'), 'Enter'];
      await expect(handCard(page, hand[0])).toBeFocused();
      for (const key of [...choice, String(number)]) await keyboard.press(key);
    },
  });
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('the second tap makes the move at once, and a double tap makes one move', async ({
    page,
  }) => {
    await openUncovered(page, BEFORE_A_DESTROY);
    await button(page, 'Destroy').click();
    await column(page, 4).dblclick();
    await expect(page.getByRole('log')).toContainText('destroyed the');
    await handCard(page, '8S').click();
    await column(page, 3).click();
    await expect(prompt(page)).toContainText('You drew the');
    expect((await storedSave(page)).moves.slice(2)).toEqual(['destroy 4', 'combine 8S 3']);
  });

  test('dragging destroys, combines and discards', async ({ page }) => {
    await openUncovered(page, BEFORE_A_DESTROY);
    await drag(page, column(page, 4), button(page, 'Discard pile'));
    await drag(page, handCard(page, '8S'), column(page, 3));
    await expect(prompt(page)).toContainText('You drew the');
    await uncover(page);
    await drag(page, handCard(page, 'QH'), button(page, 'Discard pile'));
    expect((await storedSave(page)).moves.slice(2)).toEqual([
      'destroy 4',
      'combine 8S 3',
      'discard QH',
    ]);
  });
});

test('neither a double tap nor a held Enter passes the cover', async ({ page }) => {
  await page.clock.install();
  await openUncovered(page, FRESH_DEAL);
  await handCard(page, 'AD').click();
  await button(page, /^Discard$/).focus();
  await pauseClock(page);
  await page.keyboard.down('Enter');
  await expect(page.locator('[data-stage="skippable"]')).toBeVisible();
  await page.clock.runFor(2700);

  await cover(page).getByRole('button').dblclick({ force: true });
  await page.clock.runFor(2000);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
  await expect(cover(page)).toContainText('discarded the Ace of Diamonds');
  await expectCovered(page);
});

test('the cover’s picture of a turn and a half is whole on the smallest phone', async ({
  page,
}) => {
  await openSave(page, { ...SHORTEST_GAME, moves: SHORTEST_GAME.moves.slice(0, 7) });
  for (const [width, height] of SMALL_SIZES) {
    await page.setViewportSize({ width, height });
    await expect(cover(page).getByText('9 : 17')).toBeInViewport({ ratio: 1 });
  }
});

test('reload and Back land on the cover in mid-turn, and the destroy stays made', async ({
  page,
}) => {
  await openUncovered(page, BEFORE_A_DESTROY);
  for (const key of words('x 4')) await page.keyboard.press(key);
  await answered(page);
  for (const leave of [() => page.goBack(), () => page.reload()]) {
    await leave();
    await expect(cover(page)).toContainText('destroyed the');
    await expectCovered(page);
    await uncover(page);
    await button(page, 'Destroy').click();
    await expect(prompt(page)).toHaveText('You may destroy only one card in a turn.');
  }
});

test('a click that skips to the cover opens nothing beneath it', async ({ page }) => {
  await page.clock.install();
  await openUncovered(page, FRESH_DEAL);
  await pauseClock(page);
  for (const key of words('1 d')) await page.keyboard.press(key);
  await expect(page.locator('[data-stage="skippable"]')).toBeVisible();
  await page.clock.runFor(1000);
  await button(page, /^Bob/).click();
  await expect(cover(page)).toBeVisible();
  await expect(page.locator('dialog')).toHaveCount(0);
});

test('an open pile closes when the cards are covered', async ({ page }) => {
  await openUncovered(page, STALLING);
  await button(page, 'Discard pile').click();
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await expect(page.locator('dialog')).toHaveCount(0);
  await uncover(page);
});

test('with a card picked, a tap on the discard pile opens it and discards nothing', async ({
  page,
}) => {
  await openUncovered(page, STALLING);
  const card = page.locator('[data-held]').first();
  await card.click();
  await button(page, 'Discard pile').click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(24);
  await button(page, 'Close').click();
  await expect(card).toHaveAttribute('aria-pressed', 'true');
  expect((await storedSave(page)).moves).toEqual(STALLING.moves);
});

test('a move that is not legal says why, and a change of language rewords the log', async ({
  page,
}) => {
  await openUncovered(page, FRESH_DEAL);
  await handCard(page, 'AD').click();
  await column(page, 1).click();
  await expect(prompt(page)).toContainText('share neither suit nor rank');
  await button(page, 'Menu').click();
  await page.getByLabel('Deutsch').check();
  await expect(page.getByRole('log')).toHaveText(
    'Die Karten wurden ausgeteilt. Spieler 1 (Alice) beginnt.',
  );
  expect((await storedSave(page)).moves).toEqual([]);
});

test('the last cards of a game without progress bring a warning', async ({ page }) => {
  await openUncovered(page, STALLING);
  await expect(page.getByRole('alert')).toContainText('ends in 3 turns');
  await button(page, 'Discard pile').click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(24);
});

test('a fault in a view shows a way back, with the game intact', async ({ page }) => {
  await openSave(page, BEFORE_A_DESTROY);
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('A planted fault');
    };
  });
  await button(page, 'Rules').click();
  await button(page, 'Try again').click();
  await uncover(page);
  await expect(button(page, 'Bob: 12 points')).toBeVisible();
  await chooseFromMenu(page, 'New game');
  await expect(page.getByRole('link', { name: /Alice – Bob/ })).toBeVisible();
});
