import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { boardMoves } from '../../machines/chess/movegen.ts';
import { launchOptions } from '../../src/build/find-browser.js';
import { button, handCard, openSave, prompt, square, storedMatch } from '../browser/app.ts';
import { SHORTEST_GAME } from '../browser/saves.ts';
import { printed } from '../cli/printed.ts';
import { matchOf, saveOf } from '../support/games.ts';
import { blackjackSave, chessSave } from './games.ts';
import { ms, percentile } from './timing.ts';

const SLOWDOWN = 4;
const SETTLE_MS = 250;
const DEAL_MS = 1000;
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Runs in the page. A tap lasts from its click until a task after the next frame. */
function observe() {
  Object.assign(window, { taps: [], longTasks: [] });
  const onClick = ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => window.taps.push(performance.now() - timeStamp)));
  addEventListener('click', onClick, true);
  new PerformanceObserver((list) =>
    window.longTasks.push(
      ...list.getEntries().map(({ startTime, duration }) => ({ startTime, duration })),
    ),
  ).observe({ type: 'longtask' });
}

async function openPhone(browser, baseURL) {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await page.addInitScript(observe);
  const slowDown = (rate = SLOWDOWN) => session.send('Emulation.setCPUThrottlingRate', { rate });
  async function heap() {
    await session.send('HeapProfiler.collectGarbage');
    return `${((await session.send('Runtime.getHeapUsage')).usedSize / 1e6).toFixed(1)} MB`;
  }
  // The page is slowed only for the tap itself, or Playwright's own searching would be timed too.
  async function tap(locator) {
    await locator.waitFor();
    const { x, y, width, height } = await locator.boundingBox();
    await slowDown();
    await page.mouse.click(x + width / 2, y + height / 2);
    await sleep(SETTLE_MS);
    await slowDown(1);
  }
  async function tapTime(play) {
    await page.evaluate('taps.length = 0');
    await play(page, tap);
    const taps = await page.evaluate('taps');
    return `${ms(percentile(taps, 0.95))} (median ${ms(percentile(taps, 0.5))})`;
  }
  return { page, session, slowDown, heap, tapTime };
}

async function playKartentreppe(page, tap) {
  await openSave(page, { ...SHORTEST_GAME, moves: [] });
  for (const [index, move] of SHORTEST_GAME.moves.entries()) {
    const [type, ...rest] = move.split(' ');
    if (!SHORTEST_GAME.moves[index - 1]?.startsWith('destroy')) {
      await tap(page.locator('[data-cover] [aria-disabled="false"]'));
      if (index === 0) await sleep(DEAL_MS);
    }
    await tap(
      type === 'destroy' ? page.locator('[data-row="actions"]').first() : handCard(page, rest[0]),
    );
    await tap(page.locator(`[data-column="${rest.at(-1)}"]`));
    if (type !== 'destroy') for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  }
}

async function playBlackjack(page, tap) {
  const next = page.locator('main button', { hasText: /^(Bet|StandS|Same bet again)$/ });
  for (let count = 0; count < 40; count++) {
    await tap(next);
    if (!(await next.isVisible())) await page.keyboard.press('Enter');
  }
}

const playChess = (moves) => async (page, tap) => {
  const match = await storedMatch(page);
  for (const move of moves) {
    const { from, to } = boardMoves(match.snapshot.context.ply.fen).find(({ san }) => san === move);
    for (const name of [from, to]) await tap(square(page, name));
    if (move.includes('=')) return;
    match.play(move);
  }
};

async function coldStart({ page, session, slowDown }, report) {
  const scripts = [];
  page.on('request', (request) => scripts.push(...(/assets\/.*\.js$/.exec(request.url()) ?? [])));
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_LINE);
  await slowDown();
  await page.goto('./', { waitUntil: 'commit' });
  const ready = await page.waitForFunction(
    () => document.querySelector('form button') && performance.now(),
  );
  const bytes = scripts
    .map((path) => gzipSync(readFileSync(`dist/web/${path}`)).length)
    .reduce((sum, size) => sum + size);
  report('Script before the first screen', `${(bytes / 1000).toFixed(1)} kB gzipped`);
  report('Ready to play, cold', ms(await ready.jsonValue()));
}

async function kartentreppe({ page, heap, tapTime }, report) {
  await page.goto('./');
  const before = [await tapTime(playKartentreppe), await heap()];
  // Only their last turns are played, and with no cover to wait for.
  const setup = {
    ...SHORTEST_GAME.setup,
    players: [{ name: 'Alice' }, { name: 'Bob', bot: 'easy' }],
  };
  for (let game = 0; game < 50; game++) {
    await openSave(page, { ...SHORTEST_GAME, setup, moves: SHORTEST_GAME.moves.slice(0, -1) });
    await prompt(page).getByText('Your turn').waitFor();
    for (const key of ['x', '1', 'Enter']) await page.keyboard.press(key);
  }
  report(
    'Kartentreppe tap and heap, first game / after 50 more',
    `${before.join(', ')} / ${await tapTime(playKartentreppe)}, ${await heap()}`,
  );
}

async function blackjack({ page, heap, tapTime }, report) {
  const figures = [];
  for (const rounds of [0, 1000, 10_000]) {
    await openSave(page, blackjackSave(rounds));
    figures.push(`${await tapTime(playBlackjack)}, ${await heap()}`);
  }
  report('Blackjack tap and heap, after 0 / 1,000 / 10,000 rounds', figures.join(' / '));
}

async function chess({ page, tapTime, slowDown }, report) {
  const { moves } = chessSave(320);
  const figures = [];
  for (const ply of [0, 300]) {
    await openSave(page, saveOf('chess', {}, moves.slice(0, ply)));
    figures.push(await tapTime(playChess(moves.slice(ply, ply + 20))));
  }
  report('Chess tap, from ply 0 / 300', figures.join(' / '));

  const players = [{ name: 'Computer', bot: 'hard' }, { name: 'Bob' }];
  const longest = [];
  for (const game of ['kartentreppe', 'chess']) {
    await openSave(page, saveOf(game, { players }));
    await prompt(page).getByText('Bob:').waitFor();
    await page.waitForTimeout(1500);
    await slowDown();
    await button(page, 'Hint').click();
    const since = await page.evaluate(
      () =>
        new Promise((painted) =>
          requestAnimationFrame(() => setTimeout(() => painted(performance.now()))),
        ),
    );
    await page.getByText(/: \d+%/).waitFor();
    longest.push(
      await page.evaluate(
        (start) => window.longTasks.filter(({ startTime }) => startTime > start).length,
        since,
      ),
    );
    await slowDown(1);
  }
  report('Long tasks while the advisor thinks, Kartentreppe / chess', longest.join(' / '));
}

async function fullLibrary(phone, report) {
  const { page, tapTime, slowDown } = phone;
  const text = JSON.stringify(matchOf(SHORTEST_GAME).toSave());
  await page.goto('./');
  await page.evaluate(
    (save) =>
      Array.from({ length: 1000 }, (_, id) =>
        localStorage.setItem(`spieltisch.game.old${id}`, save),
      ),
    text,
  );
  await page.goto('./#/saved');
  await page.getByRole('listitem').first().waitFor();
  await page.goto('about:blank');
  await slowDown();
  await page.goto('./', { waitUntil: 'commit' });
  const ready = await page.waitForFunction(
    () => document.querySelector('form button') && performance.now(),
  );
  report(
    'With 1,000 stored games, warm start / tap',
    `${ms(await ready.jsonValue())} / ${await tapTime(playKartentreppe)}`,
  );
}

export async function measure(report) {
  const server = spawn(process.execPath, ['dist/cli/main.js', '--port', '0']);
  const address = await printed(server.stdout, /http:\S+\//);
  const browser = await chromium.launch(launchOptions());
  try {
    for (const part of [coldStart, kartentreppe, blackjack, chess, fullLibrary]) {
      const phone = await openPhone(browser, address);
      await part(phone, report);
      await phone.page.context().close();
    }
  } finally {
    await browser.close();
    server.kill();
  }
}
