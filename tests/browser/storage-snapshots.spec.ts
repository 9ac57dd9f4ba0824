import { blackjackSave, matchOf } from '../support/games.ts';
import { button, chooseFromMenu, downloaded, expect, openSave, test } from './app.ts';
import { gameLinks, handOver, recordsIn, storedSave } from './storage.ts';

const ROUNDS = 500;
const PLAYED = blackjackSave(ROUNDS);
/** A snapshot stands one move before the end. */
const PARTS = [1000, PLAYED.moves.length - 1001];
/** Chips that no move leads to, which show whether the table came from a snapshot. */
const MARK = 7_654_321;

/** Runs in the page. Gives the first seat so many chips in the snapshot, and then damages it. */
async function tamper([chips, damage]) {
  const opening = indexedDB.open('spieltisch');
  await new Promise((done) => opening.addEventListener('success', done));
  const writing = opening.result.transaction('snapshots', 'readwrite');
  const walk = writing.objectStore('snapshots').openCursor();
  walk.addEventListener('success', () => {
    if (!walk.result) return;
    const snapshot = walk.result.value;
    if (typeof snapshot === 'string') {
      const isFirstLog = walk.result.key[1] === 1000;
      if (damage === 'log' || (damage === 'firstLog' && isFirstLog))
        walk.result.update(snapshot.slice(1));
      if (damage === 'firstLost' && isFirstLog) walk.result.delete();
      if (damage === 'length') walk.result.update(JSON.stringify(JSON.parse(snapshot).slice(-1)));
      walk.result.continue();
      return;
    }
    if (chips) snapshot.chart.context.places[0].chips = chips * 10;
    if (damage === 'code') snapshot.source = snapshot.source.replace(/.{8}\.js/, 'AAAAAAAA.js');
    if (damage === 'moves') snapshot.source = snapshot.source.replace('bet 1', 'bet 2');
    if (damage === 'state') snapshot.chart.value = { round: { betting: 'awaitingBet' } };
    walk.result.update(snapshot);
    walk.result.continue();
  });
  await new Promise((done) => writing.addEventListener('complete', done));
  opening.result.close();
}

/** How many moves each part of the snapshot's log has. */
async function partSizes(page) {
  const records = await recordsIn(page, 'snapshots');
  return records.flatMap((record) => (typeof record === 'string' ? JSON.parse(record).length : []));
}

async function stageText(page) {
  await page.locator('[data-stage]').waitFor();
  return (await page.locator('main').textContent()).replaceAll(',', '');
}

test('a long game opens from its snapshot, unless that is foreign or damaged', async ({ page }) => {
  const { game, snapshot } = matchOf(PLAYED);
  const [{ chips }] = game.observe(snapshot, 0).seats;
  await openSave(page, PLAYED);
  expect(await partSizes(page)).toEqual(PARTS);

  for (const damage of ['code', 'moves', 'log', 'length', 'state', 'none']) {
    await page.evaluate(tamper, [MARK, damage]);
    await page.reload();
    expect(await stageText(page), damage).toContain(String(damage === 'none' ? MARK : chips));
  }
  await chooseFromMenu(page, 'Saved games');
  await button(page, 'Delete').click();
  await expect(gameLinks(page)).toHaveCount(0);
  expect(await recordsIn(page, 'snapshots')).toEqual([]);
});

test('the end screen, the log and the export are the same from a snapshot', async ({ page }) => {
  const save = { ...PLAYED, moves: [...PLAYED.moves.slice(0, -1), 'quit'] };
  const drawn = () =>
    page
      .locator('main polyline, main path')
      .evaluateAll((lines) =>
        lines.map((line) => line.getAttribute('points') ?? line.getAttribute('d')),
      );
  await openSave(page, save);
  await button(page, 'Review').waitFor();
  const whole = [await stageText(page), await drawn()];
  expect(await partSizes(page)).toHaveLength(2);

  for (const damage of ['none', 'firstLog', 'firstLost']) {
    await page.evaluate(tamper, [null, damage]);
    await page.reload();
    await expect.poll(async () => [await stageText(page), await drawn()]).toEqual(whole);
  }
  await chooseFromMenu(page, 'Export');
  const file = await downloaded(page, button(page, 'Download'));
  expect(JSON.parse(file).moves).toEqual(save.moves);
});

test('a game goes on from a snapshot with all its moves, and leaves a new one as it is played', async ({
  page,
}) => {
  const moves = blackjackSave(1000).moves.slice(0, 2700);
  await openSave(page, { ...PLAYED, moves: moves.slice(0, 2450) });
  // This leaves the game one move short of a new snapshot.
  await handOver(page, JSON.stringify({ ...PLAYED, moves: moves.slice(0, -1) }));
  await expect.poll(async () => (await storedSave(page)).moves).toHaveLength(2699);
  await page.reload();
  await page.locator('[data-stage] [type="submit"]').click();
  await expect.poll(() => partSizes(page)).toEqual([1000, 1000, 449, 250]);
  expect((await storedSave(page)).moves).toEqual(moves);
  await chooseFromMenu(page, 'Export');
  expect(JSON.parse(await downloaded(page, button(page, 'Download'))).moves).toEqual(moves);
});

test('the log of a game from a snapshot can be read back to its first round', async ({ page }) => {
  await openSave(page, blackjackSave(110));
  await page.reload();
  const log = page.getByRole('log');
  const firstRound = log.getByText(/^Round 1\b/);
  await log.waitFor({ state: 'attached' });
  const earlier = button(page, 'Show earlier entries');
  while ((await firstRound.count()) === 0) await earlier.press('Enter');
  await expect(log.getByText(/^Round \d+/)).toHaveCount(111);
});

test('an imported game has its snapshot before it is first opened', async ({ page }) => {
  await page.goto('./#/saved');
  await button(page, 'Import').waitFor();
  await handOver(
    page,
    [PLAYED, blackjackSave(1)]
      .map((save, seed) => JSON.stringify({ ...save, ...(seed && { seed: 'other' }) }))
      .join('\n'),
  );
  await expect(page.getByRole('dialog')).toContainText('2 games imported');
  await expect.poll(() => partSizes(page)).toEqual(PARTS);
  await page.evaluate(tamper, [MARK]);
  await button(page.getByRole('dialog'), 'Saved games').click();
  await gameLinks(page)
    .filter({ hasText: /1,4\d\d/ })
    .click();
  expect(await stageText(page)).toContain(String(MARK));
});
