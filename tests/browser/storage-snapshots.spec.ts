import { blackjackSave, matchOf } from '../support/games.ts';
import { button, chooseFromMenu, downloaded, expect, openSave, test } from './app.ts';
import { gameLinks, recordsIn } from './storage.ts';

const ROUNDS = 500;
const PLAYED = blackjackSave(ROUNDS);
/** Chips that no move leads to, which show whether the table came from a snapshot. */
const MARK = 7_654_321;

/** Runs in the page. Gives the first seat so many chips in each snapshot, and then damages it. */
async function tamper([chips, damage]) {
  const opening = indexedDB.open('spieltisch');
  await new Promise((done) => opening.addEventListener('success', done));
  const writing = opening.result.transaction('snapshots', 'readwrite');
  const walk = writing.objectStore('snapshots').openCursor();
  walk.addEventListener('success', () => {
    const snapshot = walk.result?.value;
    if (!snapshot) return;
    snapshot.chart.context.places[0].chips = chips * 10;
    if (damage === 'code') snapshot.source = snapshot.source.replace(/.{8}\.js/, 'AAAAAAAA.js');
    if (damage === 'moves') snapshot.source = snapshot.source.replace('bet 1', 'bet 2');
    if (damage === 'log') snapshot.moves = snapshot.moves.slice(1);
    if (damage === 'state') snapshot.chart.value = { round: { betting: 'awaitingBet' } };
    walk.result.update(snapshot);
    walk.result.continue();
  });
  await new Promise((done) => writing.addEventListener('complete', done));
  opening.result.close();
}

async function stageText(page) {
  await page.locator('[data-stage]').waitFor();
  return (await page.locator('main').textContent()).replaceAll(',', '');
}

test('a long game opens from its snapshots, unless they are foreign or damaged', async ({
  page,
}) => {
  const { game, snapshot } = matchOf(PLAYED);
  const [{ chips }] = game.observe(snapshot, 0).seats;
  await openSave(page, PLAYED);
  const snapshots = await recordsIn(page, 'snapshots');
  expect(snapshots.map(({ match }) => match.version)).toEqual([1000, PLAYED.moves.length - 1]);

  for (const damage of ['code', 'moves', 'log', 'state', 'none']) {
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
  expect(await recordsIn(page, 'snapshots')).toHaveLength(2);

  await page.reload();
  await expect.poll(async () => [await stageText(page), await drawn()]).toEqual(whole);
  await chooseFromMenu(page, 'Export');
  const file = await downloaded(page, button(page, 'Download'));
  expect(JSON.parse(file).moves).toEqual(save.moves);
});
