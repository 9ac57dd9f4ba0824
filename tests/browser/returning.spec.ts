import { button, expect, openSave, test } from './app.ts';
import { storedMatch, storedSave } from './storage.ts';
import { uncover } from './boards.ts';
import { expectAccessible, expectToFit } from './inspection.ts';
import { installPlayer } from './player.ts';
import { SHORTEST_GAME } from './saves.ts';

const inMatch = (match) => ({ ...SHORTEST_GAME, setup: { ...SHORTEST_GAME.setup, match } });

async function playToEnd(page) {
  await page.evaluate('player.haste = 50');
  for (;;) {
    const next = await page.evaluateHandle('player.next()');
    if (await next.evaluate((found) => found === window.player.rematchButton())) return;
    await next.click();
  }
}

test('a match adds up two games, and its winner need not have won the second', async ({ page }) => {
  await openSave(page, inMatch({ game: 1 }));
  const { scores } = (await storedMatch(page)).snapshot.context;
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

  await openSave(page, inMatch({ game: 2, carried: [200, 50] }));
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Alice wins the match');
  await expect(page.locator('main')).toContainText(`200 + ${scores[0]} = ${200 + scores[0]}`);
  await expectToFit(page, 'match end', [
    [320, 568],
    [667, 331],
  ]);
});

test('the daily deal is the date’s, and keeps its result, the streak and a line to share', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 23, 30));
  await page.addInitScript(installPlayer);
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
