import { matchOf } from '../support/games.ts';
import { button, chooseFromMenu, downloaded, expect, openSave, test } from './app.ts';
import { gameLinks, handOver, row, storedMatch, storedSave } from './storage.ts';
import { tapMoves, uncover } from './boards.ts';
import { expectAccessible, expectToFit } from './inspection.ts';
import { installPlayer, playToEnd } from './player.ts';
import { FOOLS_MATE, SHORTEST_GAME } from './saves.ts';

const inMatch = (match) => ({ ...SHORTEST_GAME, setup: { ...SHORTEST_GAME.setup, match } });

async function playerAt(page, time) {
  await page.clock.setFixedTime(time);
  await page.addInitScript(installPlayer);
}

test('a match adds up two games, and its winner need not have won the second', async ({ page }) => {
  await openSave(page, inMatch({ game: 1 }));
  const { scores } = (await storedMatch(page)).snapshot.context;
  const first = page.url();
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Bob leads');
  await button(page, 'Game 2').click();
  await uncover(page);
  expect((await storedSave(page)).setup).toMatchObject({
    first: 1,
    match: { game: 2, carried: scores },
  });
  await expect(page.locator('[data-score]')).toHaveText(scores.map((score) => `0Match ${score}`));
  await expectToFit(page, 'match', [
    [320, 568],
    [1024, 640],
  ]);

  const second = page.url();
  await page.goto(first);
  await button(page, 'Game 2').click();
  await expect(page).toHaveURL(second);
  await expect(page.locator('[data-score]').first()).toContainText('0Match');
  await chooseFromMenu(page, 'Saved games');
  await expect(gameLinks(page)).toHaveText([/Match, game 2/, /19 : 42.*Match, game 1/]);
  await expect(page.locator('main')).not.toContainText(/wins|Games won/);
  expect(
    (await downloaded(page, button(row(page, 'game 1'), 'Export'))).match(/"format"/g),
  ).toHaveLength(2);
  await button(page, 'Delete').click();
  await expect(page.getByRole('alert')).toContainText('2 games were deleted');

  await openSave(page, inMatch({ game: 2, carried: [200, 50] }));
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Alice wins the match');
  await expect(page.locator('main')).toContainText(`200 + ${scores[0]} = ${200 + scores[0]}`);
  await expectToFit(page, 'match end', [
    [320, 568],
    [667, 331],
  ]);
  await expect(page.locator('[data-tally]')).toContainText('Alice 1 Bob 0');
});

test('a game from the middle of another is practice, and is not counted', async ({ page }) => {
  await openSave(page, FOOLS_MATE, '/replay');
  for (const key of ['End', 'ArrowLeft']) await page.keyboard.press(key);
  await button(page, 'Play from here').click();
  await page.locator('[data-takes-moves]').waitFor();
  await tapMoves(page, 'd8h4');
  await expect(page.getByText('Practice games are not counted')).toBeVisible();
  await chooseFromMenu(page, 'Saved games');
  await expect(row(page, 'Practice')).toContainText('Bob wins');
  await expect(row(page, 'Games won')).toContainText('Alice 0 Bob 1');
});

test('the daily deal is the date’s, and keeps its result, the streak and a line to share', async ({
  page,
}) => {
  await playerAt(page, new Date(2027, 0, 1, 23, 30));
  await page.goto('./');
  const earlier = { kartentreppe: { '2026-12-29': [90, 100], '2026-12-31': [120, 80] } };
  await page.evaluate(
    (results) => localStorage.setItem('spieltisch.setting.daily', results),
    JSON.stringify(earlier),
  );
  await page.reload();
  await page.getByRole('link', { name: 'Daily deal' }).click();
  await button(page, 'Play today’s deal').click();
  await page.locator('[data-takes-moves]').waitFor();
  await expect(button(page, 'Hint')).toBeHidden();
  await page.goBack();
  await button(page, 'Carry on').click();
  await playToEnd(page);
  expect(await storedSave(page)).toMatchObject({
    seed: 'daily 2027-01-01',
    setup: { first: 0, players: [{}, { bot: 'hard' }] },
  });
  const { scores } = (await storedMatch(page)).snapshot.context;

  await button(page, 'Results').click();
  await button(page, 'Share result').waitFor();
  await page.reload();
  const outcome = scores[0] > scores[1] ? 'Won' : 'Lost';
  await expect(
    page.getByText(`Kartentreppe 2027-01-01 · ${outcome} ${scores.join(':')} · 2 days in a row`),
  ).toBeVisible();
  await expectAccessible(page, 'daily');
  await expectToFit(page, 'daily', [
    [320, 568],
    [390, 844],
    [1280, 720],
  ]);
});

test('a deal that ends after midnight counts for its day and can be shared, beside the new one', async ({
  page,
}) => {
  await playerAt(page, new Date(2027, 0, 1, 23, 59));
  await page.addInitScript('navigator.share = async ({ text }) => void (window.shared = text)');
  await page.goto('./#/kartentreppe/daily');
  await button(page, 'Play today’s deal').click();
  await page.clock.setFixedTime(new Date(2027, 0, 2, 0, 1));
  await playToEnd(page);
  await button(page, 'Results').click();
  await button(page, 'Share result').click();
  expect(await page.evaluate('shared')).toMatch(/^Kartentreppe 2027-01-01 · .* · 1 day in a row$/);
  await expectAccessible(page, 'daily after midnight');
  await expectToFit(page, 'daily after midnight', [
    [320, 568],
    [390, 844],
    [1280, 720],
  ]);

  await page.clock.setFixedTime(new Date(2027, 0, 3, 8));
  await expect(page.locator('[aria-current="date"]')).toContainText('Sun');
  await button(page, 'Play today’s deal').click();
  await page.locator('[data-takes-moves]').waitFor();
  expect((await storedSave(page)).seed).toBe('daily 2027-01-03');
});

test('after a begun deal is deleted, a second try is practice and leaves no result', async ({
  page,
}) => {
  await page.addInitScript(installPlayer);
  await page.goto('./#/kartentreppe/daily');
  await button(page, 'Play today’s deal').click();
  await page.locator('[data-takes-moves]').waitFor();
  await chooseFromMenu(page, 'Saved games');
  await button(row(page, 'Daily deal'), 'Delete').click();
  await expect(gameLinks(page)).toHaveCount(0);
  await page.goto('./#/kartentreppe/daily');
  await expect(page.locator('main')).toContainText('Only the first try counts');
  await expectToFit(page, 'daily second try', [[320, 568]]);
  await button(page, 'Play it for practice').click();
  await playToEnd(page);
  await page.goto('./#/kartentreppe/daily');
  await button(page, 'Play it for practice').waitFor();
  await expect(page.getByRole('definition')).toHaveText(['0', '0', '0']);

  await chooseFromMenu(page, 'Saved games');
  await button(page, 'Undo').click();
  await page.goto('./#/kartentreppe/daily');
  await expect(button(page, 'Carry on')).toBeVisible();
});

test('a friend’s daily deal does not cost the day, and one’s own counts when an import ends it', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
  const daily = '2027-01-01';
  await page.goto('./#/saved');
  await page.getByText('No game is saved yet').waitFor();
  await handOver(page, JSON.stringify({ ...SHORTEST_GAME, seed: 'friend', moves: [], daily }));
  await page.locator('[data-stage]').waitFor();
  await page.goto('./#/kartentreppe/daily');
  await expect(button(page, 'Play today’s deal')).toBeEnabled();
  await page.goto('./#/saved');
  await button(page, 'Delete').click();
  await expect(gameLinks(page)).toHaveCount(0);
  await page.goto('./#/kartentreppe/daily');
  await expect(button(page, 'Play today’s deal')).toBeEnabled();

  await openSave(page, { ...matchOf(SHORTEST_GAME).toSave(), moves: [], daily });
  await handOver(page, JSON.stringify({ ...SHORTEST_GAME, daily }));
  await button(page, 'Results').click();
  await expect(page.getByText('Lost 19:42 · 1 day in a row')).toBeVisible();
});
