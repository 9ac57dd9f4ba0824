import { nextPaint, openSave } from '../browser/app.ts';
import { blackjackSave } from '../support/games.ts';
import { onPhones } from './phone.ts';
import { ms, range, seconds, whole } from './timing.ts';

const ROUNDS = 10_000;
const RELOADS = 3;
const TAPS = 40;
const SNAPSHOT_MS = 3000;
const LONG_WAIT_MS = 120_000;

/** The longest time for which the page did not answer, since the last call. */
function longestTask(page) {
  return page.evaluate('Math.max(0, ...longTasks.splice(0).map((task) => task.duration))');
}

async function timeReloads(page, prepare) {
  const [openings, tasks] = [[], []];
  while (openings.length < RELOADS) {
    await prepare?.();
    await page.reload();
    await page.locator('[data-stage]').waitFor({ timeout: LONG_WAIT_MS });
    openings.push(await nextPaint(page));
    tasks.push(await longestTask(page));
  }
  return `${range(openings, seconds)}, longest task ${range(tasks, ms)}`;
}

/** Runs in the page. */
async function dropSnapshots() {
  const opening = indexedDB.open('spieltisch');
  await new Promise((done) => opening.addEventListener('success', done));
  const writing = opening.result.transaction('snapshots', 'readwrite');
  writing.objectStore('snapshots').clear();
  await new Promise((done) => writing.addEventListener('complete', done));
}

async function longGame({ page, playOn, slowDown }, report) {
  await openSave(page, blackjackSave(ROUNDS));
  await slowDown();
  report(`Opening ${whole(ROUNDS)} Blackjack rounds`, await timeReloads(page));
  const forget = async () => {
    // An opening leaves a snapshot, which must be written before it can be dropped.
    await page.waitForTimeout(SNAPSHOT_MS);
    await page.evaluate(dropSnapshots);
  };
  report('The same with no snapshot', await timeReloads(page, forget));
  await playOn(TAPS);
  report(`Longest task in ${TAPS} taps after that`, ms(await longestTask(page)));
}

export function measure(report) {
  return onPhones([longGame], report);
}
