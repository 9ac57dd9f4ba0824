import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { button, nextPaint, openSave, prompt } from '../browser/app.ts';
import { SHORTEST_GAME } from '../browser/saves.ts';
import { matchOf, saveOf } from '../support/games.ts';
import { onPhones } from './phone.ts';
import { ms, percentile, whole } from './timing.ts';

const STORED_GAMES = 1000;
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

const readyAt = async (page) => {
  await page.goto('./', { waitUntil: 'commit' });
  const ready = await page.waitForFunction(
    () => document.querySelector('form button') && performance.now(),
  );
  return ms(await ready.jsonValue());
};

/** Runs in the page. */
async function timeChore() {
  const times = [];
  for (let run = 0; run < 30; run++) {
    await new Promise((wake) => setTimeout(wake, 150));
    const start = performance.now();
    const copy = document.body.appendChild(document.querySelector('form').cloneNode(true));
    copy.getBoundingClientRect();
    copy.remove();
    times.push(performance.now() - start);
  }
  return times;
}

/** The slowdown multiplies whatever else holds the page up, so a busy machine gives more. */
async function trueSlowdown({ page, slowDown }, report) {
  await readyAt(page);
  const plain = percentile(await page.evaluate(timeChore), 0.5);
  await slowDown();
  const slowed = percentile(await page.evaluate(timeChore), 0.5);
  report('A fixed layout, plain / slowed', `${ms(plain)} / ${ms(slowed)}`);
}

async function coldStart({ page, session, slowDown }, report) {
  const scripts = [];
  page.on('request', (request) => scripts.push(...(/assets\/.*\.js$/.exec(request.url()) ?? [])));
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_LINE);
  await slowDown();
  const ready = await readyAt(page);
  const bytes = scripts
    .map((path) => gzipSync(readFileSync(`dist/web/${path}`)).length)
    .reduce((sum, size) => sum + size);
  report('Script before the first screen', `${(bytes / 1000).toFixed(1)} kB gzipped`);
  report('Ready to play, cold', ready);
  await page.evaluate(() => document.querySelector('form').requestSubmit());
  const dealt = await page.waitForFunction(
    () => document.querySelector('[data-stage]') && performance.now(),
  );
  report('The table, if Start is pressed at once', ms(await dealt.jsonValue()));
}

async function thinking({ page, slowDown }, report) {
  const players = [{ name: 'Computer', bot: 'hard' }, { name: 'Bob' }];
  const counts = [];
  for (const [game, moves] of [['kartentreppe'], ['blackjack', ['bet 10', 'bet 10']], ['chess']]) {
    await openSave(page, saveOf(game, { players }, moves));
    await prompt(page).getByText('Bob:').waitFor();
    await page.waitForTimeout(1500);
    await slowDown();
    await button(page, 'Hint').click();
    const since = await nextPaint(page);
    await page.waitForFunction(() => document.querySelector('output small') !== null, null, {
      polling: 200,
    });
    counts.push(
      await page.evaluate(`longTasks.filter(({ startTime }) => startTime > ${since}).length`),
    );
    await slowDown(1);
  }
  report('Long tasks while the advisor thinks, in each game', counts.join(' / '));
}

async function fullLibrary({ page, slowDown }, report) {
  const text = JSON.stringify(matchOf(SHORTEST_GAME).toSave());
  await page.goto('./');
  await page.evaluate(
    ([save, count]) => {
      for (let id = 0; id < count; id++) localStorage.setItem(`spieltisch.game.old${id}`, save);
    },
    [text, STORED_GAMES],
  );
  await page.goto('./#/saved');
  await page.getByRole('listitem').first().waitFor();
  await page.goto('about:blank');
  await slowDown();
  report(`Ready to play, warm, with ${whole(STORED_GAMES)} stored games`, await readyAt(page));
}

export function measure(report) {
  return onPhones([trueSlowdown, coldStart, thinking, fullLibrary], report);
}
