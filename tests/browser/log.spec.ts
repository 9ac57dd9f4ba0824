import { matchOf, saveOf } from '../support/games.ts';
import { button, expect, openSave, test } from './app.ts';

test.use({ viewport: { width: 820, height: 1180 } });

const PLAIN_MOVES = ['bet 5', 'decline', 'stand', 'again'];

/** Enough rounds to fill more than one page of the log. */
function longGame() {
  const save = saveOf('blackjack', { players: [{ name: 'Alice' }] });
  const match = matchOf(save);
  while (match.moves.length < 24) match.play(PLAIN_MOVES.find((move) => match.check(move).ok));
  return { ...save, moves: match.moves };
}

test('the whole log keeps the focus, and goes with Escape or when the tablet is turned', async ({
  page,
}) => {
  await openSave(page, longGame());
  const toggle = page.locator('section:has([role="log"]) [aria-expanded]');
  await toggle.click();
  const earlier = button(page, 'Show earlier entries');
  do await earlier.press('Enter');
  while (await earlier.isVisible());
  await expect(page.locator('[data-scrolls]:has([role="log"])')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');

  await toggle.click();
  await expect(toggle).toHaveAttribute('aria-expanded', 'true');
  await page.setViewportSize({ width: 1180, height: 820 });
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
});
