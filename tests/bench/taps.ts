import { onPhones } from './phone.ts';
import { ms, percentile } from './timing.ts';

const TAPS = 200;
/** After so many taps a game is given up. */
const PATIENCE = { kartentreppe: Infinity, blackjack: Infinity, chess: 60 };

export function spread(times) {
  return `${times.length} answered, median ${ms(percentile(times, 0.5))}, 95th percentile ${ms(percentile(times, 0.95))}`;
}

export async function beginGame(page, game) {
  await page.goto(`./#/${game}`);
  // About as long as typing a name takes.
  await page.waitForTimeout(2000);
  await page.evaluate(() => document.querySelector('form').requestSubmit());
  await page.waitForFunction(() => document.querySelector('[data-stage]') !== null);
}

const firstTaps =
  (game) =>
  async ({ page, timeTaps }, report) => {
    await beginGame(page, game);
    await page.evaluate(`player.patience = ${PATIENCE[game]}`);
    report(`${game}, first ${TAPS} taps`, spread(await timeTaps(TAPS)));
  };

export function measure(report) {
  return onPhones(Object.keys(PATIENCE).map(firstTaps), report);
}
