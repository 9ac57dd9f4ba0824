import { GAME_IDS, saveOf, SHORT_SETUPS } from '../support/games.ts';
import { expect, openSave, test } from './app.ts';
import { storedMatch } from './storage.ts';
import { reachByKeys, tap } from './hands.ts';
import { SIZES, findClipped } from './layout.ts';
import { installPlayer } from './player.ts';

const COMPANY = {
  people: (players) => players,
  'the computer': (players) =>
    players.map((each, seat) => (seat > 0 ? { ...each, bot: 'easy' } : each)),
};
const HANDS = { touch: tap, keyboard: reachByKeys };
const LOCALES = ['en-GB', 'de-DE'];
/** Enough for a whole hand of Hearts against computers. */
const TAPS_BEFORE_GIVING_UP = { hearts: 36, others: 24 };

const TAPS_BETWEEN_LOOKS = 3;

/** Runs in the page. */
async function motionEnds() {
  const isFinite = ({ effect }) => effect.getComputedTiming().endTime !== Infinity;
  const running = () =>
    document.getAnimations().filter((each) => isFinite(each) && each.playState === 'running');
  do await new Promise((wake) => requestAnimationFrame(wake));
  while (running().length > 0);
}

const WAYS = Object.keys(COMPANY).flatMap((company) =>
  Object.keys(HANDS).flatMap((hand) => LOCALES.map((locale) => ({ company, hand, locale }))),
);
const EVERY_SITTING = GAME_IDS.flatMap((game) =>
  SIZES.flatMap((size) => WAYS.map((way) => ({ game, size, ...way }))),
);
/** Two for each game. Between them they have both of each choice, and all six sizes. */
const SAMPLE = [0, 15, 67, 76, 133, 138, 144, 191].map((index) => EVERY_SITTING[index]);

for (const sitting of process.env.EVERY_SITTING ? EVERY_SITTING : SAMPLE) {
  const { game, size, company, hand, locale } = sitting;
  const [width, height] = size;

  test.describe(`at ${width}×${height} in ${locale}`, () => {
    test.use({
      viewport: { width, height },
      locale,
      hasTouch: hand === 'touch',
      reducedMotion: 'no-preference',
    });

    test(`${game} with ${company} is played to its end by ${hand}`, async ({ page }) => {
      await page.addInitScript(installPlayer);
      const players = COMPANY[company](saveOf(game).setup.players);
      await openSave(
        page,
        saveOf(game, { ...SHORT_SETUPS[game], players }, [], `${size} ${locale}`),
      );
      const patience = TAPS_BEFORE_GIVING_UP[game] ?? TAPS_BEFORE_GIVING_UP.others;
      await page.evaluate(`Object.assign(player, { haste: 50, patience: ${patience} })`);
      for (let taps = 0; ; taps++) {
        const next = await page.evaluateHandle('player.next()');
        const isOver = await next.evaluate((button) => button === window.player.rematchButton());
        // Most taps come while cards still fly. The layout can be judged only once they have landed.
        if (isOver || taps % TAPS_BETWEEN_LOOKS === 0) {
          // The computer may set something moving again just after it has come to rest.
          await expect
            .poll(() => page.evaluate(motionEnds).then(() => page.evaluate(findClipped)))
            .toEqual([]);
        }
        if (isOver) break;
        await HANDS[hand](page, next);
      }
      const match = await storedMatch(page);
      expect([match.toMove, match.moves.length > 5]).toEqual([null, true]);
    });
  });
}
