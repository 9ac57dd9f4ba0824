import { nextPaint, openSave } from '../browser/app.ts';
import { blackjackSave } from '../support/games.ts';
import { onPhones } from './phone.ts';
import { ms } from './timing.ts';

const TAPS = 100;
const LONG_WAIT_MS = 120_000;

/** The longest time for which the page did not answer, since the last call. */
async function longestTask(page) {
  return ms(
    await page.evaluate('Math.max(0, ...longTasks.splice(0).map((task) => task.duration))'),
  );
}

async function timeReload(page) {
  await page.reload();
  await page.locator('[data-stage]').waitFor({ timeout: LONG_WAIT_MS });
  const opened = ms(await nextPaint(page));
  return `${opened} / ${await longestTask(page)}`;
}

/** Runs in the page. */
async function dropSnapshots() {
  const opening = indexedDB.open('spieltisch');
  await new Promise((done) => opening.addEventListener('success', done));
  const writing = opening.result.transaction('snapshots', 'readwrite');
  writing.objectStore('snapshots').clear();
  await new Promise((done) => writing.addEventListener('complete', done));
}

async function longGames({ page, timeTaps, slowDown }, report) {
  await openSave(page, blackjackSave(10_000));
  await slowDown();
  report('Opening 10,000 Blackjack rounds / longest task', await timeReload(page));
  await page.evaluate(dropSnapshots);
  report('The same with no snapshot', await timeReload(page));
  await timeTaps(TAPS);
  report(`Longest task in ${TAPS} taps after that`, await longestTask(page));
}

async function shortGame({ page, slowDown }, report) {
  await openSave(page, blackjackSave(10));
  await slowDown();
  report('Opening 10 Blackjack rounds / longest task', await timeReload(page));
}

export function measure(report) {
  return onPhones([shortGame, longGames], report);
}
