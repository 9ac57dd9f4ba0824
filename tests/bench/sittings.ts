import { beginGame, onPhones, spread } from './phone.ts';
import { whole } from './timing.ts';

const TAPS = 200;
const HASTE = 1000;

/** A long sitting at each game, in stretches. The first stretch also warms everything up. */
const SITTINGS = {
  kartentreppe: { unit: 'games', stretch: 25, patience: Infinity },
  blackjack: { unit: 'rounds', stretch: 500, patience: Infinity },
  chess: { unit: 'games', stretch: 25, patience: 60 },
};

/** Runs in the page. Presses the same buttons as the timed taps do, without the waits. */
async function hurry({ unit, stretch, haste }) {
  const { player } = window;
  const round = () => Number(/\d+/.exec(document.querySelector('[class*="round"]').textContent));
  const lastRound = unit === 'rounds' && round() + stretch;
  let games = 0;
  player.haste = haste;
  while (lastRound ? round() < lastRound : games < stretch) {
    const button = await player.next();
    if (button === player.rematchButton()) games++;
    button.click();
    await new Promise((wake) => setTimeout(wake));
    await new Promise((wake) => requestAnimationFrame(wake));
  }
  // Each stretch ends alike, with a table that waits.
  await player.next();
  player.haste = 1;
}

const sitting = (game) => async (phone, report) => {
  const { unit, stretch, patience } = SITTINGS[game];
  const { page, session, timeTaps, heap } = phone;
  await beginGame(page, game);
  await page.evaluate(`player.patience = ${patience}`);
  report(game, 'a long sitting');
  for (const played of [0, stretch, 2 * stretch]) {
    if (played > 0) await page.evaluate(hurry, { unit, stretch, haste: HASTE });
    const data = await heap();
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    const held = `${whole(data / 1000)} kB of data, ${nodes} nodes, ${jsEventListeners} listeners`;
    report(`  after ${whole(played)} more ${unit}`, held);
  }
  report(`  ${TAPS} taps after those`, spread(await timeTaps(TAPS)));
};

export function measure(report) {
  return onPhones(Object.keys(SITTINGS).map(sitting), report);
}
