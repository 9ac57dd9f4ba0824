import { PAIR, saveOf, words } from '../support/games.ts';
import { button, expect, openSave, test } from './app.ts';
import { storedSave } from './storage.ts';
import { handCard, square, openUncovered } from './boards.ts';
import { dragByFinger, tap } from './hands.ts';
import { BEFORE_A_DESTROY } from './saves.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const moves = async (page) => (await storedSave(page)).moves;

test('a finger drags cards and pieces', async ({ page }) => {
  await openUncovered(page, BEFORE_A_DESTROY);
  await dragByFinger(page, page.locator('[data-column="4"]'), button(page, 'Discard pile'));
  await dragByFinger(page, handCard(page, '8S'), page.locator('[data-column="3"]'));
  await expect
    .poll(async () => (await moves(page)).slice(2))
    .toEqual(['destroy 4', 'combine 8S 3']);

  await openSave(page, saveOf('chess'));
  await dragByFinger(page, square(page, 'g1'), square(page, 'f3'));
  await expect.poll(() => moves(page)).toEqual(['Nf3']);
});

test('a tap presses its button once', async ({ page }) => {
  await openSave(page, saveOf('blackjack', { players: [PAIR[0]] }));
  await button(page, 'Add 25').tap();
  await button(page, 'Add 100').tap();
  await expect(page.getByLabel('Your bet')).toHaveValue('125');
  await button(page, /^Bet$/).tap();
  await expect.poll(() => moves(page)).toEqual(['bet 125']);
});

test('the second half of a double tap does not decide for the next player', async ({ page }) => {
  const cards = words('TD TH 7C 9D 9H 9S');
  await openSave(page, saveOf('blackjack', { cards }, ['bet 5', 'bet 5']));
  const { x, y } = await button(page, 'Stand').boundingBox();
  const session = await page.context().newCDPSession(page);
  // The events carry their own times, so a slow machine does not pull the two taps apart.
  const start = Date.now() / 1000;
  for (const [index, type] of words('touchStart touchEnd touchStart touchEnd').entries()) {
    const touchPoints = type === 'touchStart' ? [{ x: x + 20, y: y + 20 }] : [];
    const timestamp = start + index * 0.05;
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
  await expect(page.locator('[data-prompt]')).toContainText('Bob');
  expect(await moves(page)).toEqual(['bet 5', 'bet 5', 'stand']);
  await page.waitForTimeout(600);
  await tap(page, button(page, 'Stand'));
  await expect.poll(() => moves(page)).toHaveLength(4);
});
