import { pick } from '../../machines/core/random.ts';
import { GAME_IDS, legalTexts, saveOf, words } from '../support/games.ts';
import { answered, expect, openSave, test } from './app.ts';
import { storedMatch } from './storage.ts';
import { cardsInPage } from './boards.ts';

const STEPS = 70;
const KEYS = words('Enter Space Escape Tab ArrowLeft ArrowUp 1 2 3 4 5 d x h s p');
const ACTIONS = [
  ...Array(9).fill('tapLit'),
  ...Array(5).fill('tapAny'),
  ...words('key key key type reload back'),
];
const ANY = 'main button:visible, dialog button';
/** What invites a tap, so that the game gets on. */
const LIT =
  'dialog button, [data-cover] button, [data-lit], [data-target], [data-held], main [class*="accent"], [aria-label*="pawn"][data-drop]';

function mayShow({ game, snapshot, moves, setup }) {
  const viewers = [...setup.players.keys()].filter((seat) => game.awaited(snapshot).includes(seat));
  return JSON.stringify([
    moves,
    ...['nobody', ...viewers].map((viewer) => game.observe(snapshot, viewer)),
  ]);
}

for (const game of GAME_IDS) {
  test(`random taps, keys, reloads and Back break nothing in ${game}`, async ({ page }) => {
    await page.clock.install();
    await openSave(page, saveOf(game, {}, [], 'monkey'));
    const address = page.url();

    async function tap(selector, lot) {
      const all = await page.locator(selector).all();
      const box =
        all.length > 0 &&
        (await pick(all, lot)
          .boundingBox({ timeout: 500 })
          .catch(() => null));
      if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    }
    const actions = {
      tapLit: async (lot) =>
        tap(
          (await page.locator('[data-lit], [data-target]').count()) > 0
            ? '[data-lit], [data-target]'
            : LIT,
          lot,
        ),
      tapAny: (lot) => tap(ANY, lot),
      key: (lot) => page.keyboard.press(pick(KEYS, lot)),
      type: (lot) => page.keyboard.type(pick(['e4\n', '7\n', '<b>\n'], lot)),
      reload: () => page.reload(),
      async back() {
        await page.goBack();
        // Back passes over the entry of a closed dialog by a second step.
        await page.waitForTimeout(500);
      },
    };

    for (let step = 0; step < STEPS; step++) {
      await actions[pick(ACTIONS, `${game} ${step}`)](`choice ${step}`);
      if (page.url() !== address) await page.goto(address);
      await page.locator('[data-stage]').waitFor();
      await answered(page);
      await page.clock.runFor(4000);

      const match = await storedMatch(page);
      const allowed = mayShow(match);
      expect(
        (await cardsInPage(page)).filter((card) => !allowed.includes(card)),
        `step ${step}`,
      ).toEqual([]);
      expect(legalTexts(match).length > 0).toBe(match.toMove !== null);
      await expect(
        page.locator('[data-stage] button:not([data-unavailable], :disabled)').first(),
      ).toBeAttached();
    }
    expect((await storedMatch(page)).moves.length).toBeGreaterThan(3);
  });
}
