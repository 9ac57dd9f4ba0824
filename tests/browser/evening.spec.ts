import { saveOf } from '../support/games.ts';
import { button, dialog, expect, openSave } from './app.ts';
import { cardsInPage } from './boards.ts';
import {
  alternate,
  fromTableDialog,
  giveUp,
  invite,
  join,
  pairWithShortWait,
  playerList,
  test,
  turnOf,
} from './devices.ts';
import { look } from './inspection.ts';
import { installPlayer, playToEnd } from './player.ts';
import { storedTexts } from './storage.ts';

const savedGames = async (page) =>
  Object.values(await page.evaluate(storedTexts))
    .map((text) => JSON.parse(text).game)
    .toSorted((a, b) => a.localeCompare(b));
const rowsOf = (scope) =>
  scope
    .locator('table:has(th[scope="row"] [data-avatar])')
    .last()
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent).join(' ')),
    );
const colourOf = (page, name) =>
  playerList(page)
    .locator('li', { hasText: name })
    .locator('[data-tint]')
    .getAttribute('data-tint');

async function reopened(page, hash = '') {
  const tab = await page.context().newPage();
  await tab.goto(`./${hash}`);
  return tab;
}

async function propose(page, game) {
  await button(page, /^(Other game|Anderes Spiel)$/).click();
  await dialog(page).getByRole('radio', { name: game }).check();
  await look(page, `proposing ${game}`);
  await button(dialog(page), /^(Propose|Vorschlagen)$/).click();
}

test('four devices play three games, with a latecomer, a closed tab and a restart', async ({
  device,
  server,
}) => {
  const [ann, first, alf] = [await device(), await device({ locale: 'de-DE' }), await device()];
  const tv = await device({ viewport: { width: 1920, height: 1080 } });
  const hash = await invite(ann, 'kartentreppe', ['Ann', null]);
  await tv.goto(`./${hash}`);
  await button(tv, 'Use as the table’s screen').click();
  await expect(tv.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await look(tv, 'middle invitation');
  await join(first, hash, 'Ben');

  await alf.goto(`./${hash}`);
  await button(alf, 'Join in').waitFor();
  await look(alf, 'late invitation');
  await button(alf, 'Join in').click();
  await alf.getByLabel('Your name').fill('Alf');
  await alf.keyboard.press('Enter');
  await expect(playerList(alf)).toContainText('You play next');
  await expect(ann.getByRole('alert')).toContainText('Alf has come.');
  const colour = await colourOf(ann, 'Ann');
  const held = await ann
    .locator('[data-held] [data-card]')
    .evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
  expect(held).toHaveLength(5);
  for (const page of [tv, alf])
    expect((await cardsInPage(page)).filter((card) => held.includes(card))).toEqual([]);
  await look(tv, 'middle kartentreppe');
  await giveUp(first);
  await button(ann, 'Other game').waitFor();
  await look(ann, 'between games');

  await propose(alf, 'Blackjack');
  await expect(dialog(first)).toContainText('Alf schlägt Blackjack vor.');
  await expect(dialog(first)).toContainText('1.000');
  await look(first, 'proposal');
  await look(alf, 'proposal made');
  await look(tv, 'middle between games');
  await button(ann, 'Count me in').click();
  await button(first, 'Bin dabei').click();
  for (const page of [ann, first, alf]) await turnOf(page);
  await button(first, 'Etwas sagen').click();
  await look(first, 'reactions');
  await button(first, 'Gut gespielt').click();
  await expect(ann.locator('[data-reaction]')).toHaveText('Ben Well played');
  await look(tv, 'middle blackjack');
  // Alf comes before Ann in the alphabet, and would have her colour by his name alone.
  expect([await colourOf(tv, 'Ann'), await colourOf(alf, 'Ann')]).toEqual([colour, colour]);
  expect(await colourOf(ann, 'Alf')).not.toBe(colour);
  await server.restart();
  for (const page of [first, alf, ann]) {
    await expect(playerList(page).getByRole('listitem')).toHaveCount(3);
    await giveUp(page);
  }

  await button(first, 'Anderes Spiel').waitFor();
  await first.close();
  await expect(playerList(ann)).toContainText('offline');
  await propose(ann, 'Chess');
  await button(dialog(alf), 'Not this time').click();
  await expect(ann.getByText('Chess: waiting for Ben.')).toBeVisible();
  const ben = await reopened(first);
  const waiting = ben.getByRole('link', { name: /Ann schlägt Schach vor/ });
  await expect(waiting).toBeInViewport();
  await expect(waiting).toContainText('Ann und Alf sind da');
  await look(ben, 'start screen');
  await waiting.click();
  await button(ben, 'Bin dabei').click();
  await ann.locator('[data-drop="e4"]').waitFor();
  await alternate([ann, ben], 'f2f3 e7e5 g2g4 d8h4');
  await button(alf, 'Other game').waitFor();
  await look(ben, 'between games of chess');
  await look(tv, 'middle after chess');

  await ann.locator('[data-evening]').click();
  await look(ann, 'score sheet');
  const rows = await rowsOf(dialog(ann));
  expect(rows).toEqual(['Ann 1.33 1 0.33 –', 'Ben 1.33 – 0.33 1', 'Alf 0.33 – 0.33 –']);
  expect(await rowsOf(tv)).toEqual(rows);
  await fromTableDialog(alf, 'Invite somebody');
  await expect(alf.getByLabel('Invitation link')).toHaveValue(new RegExp(`${hash}$`));
  expect([ann, ben, alf].map((page) => new URL(page.url()).hash)).toEqual([hash, hash, hash]);
  await expect.poll(() => savedGames(ben)).toEqual(['blackjack', 'chess', 'kartentreppe']);
  expect(await savedGames(alf)).toEqual(['blackjack']);
});

test('friends are invited before they are counted, and computers fill in', async ({ device }) => {
  const [ann, ben] = [await device(), await device()];
  await ann.goto('./#/hearts');
  await button(ann, 'Invite friends').click();
  await expect(ann.getByLabel('Room for up to 5')).toBeChecked();
  await look(ann, 'inviting friends');
  await ann.keyboard.press('Enter');
  await expect(ann.getByText('4 seats are open')).toBeVisible();
  await join(ben, new URL(ann.url()).hash, 'Ben');
  await button(ann, 'Start with a computer').waitFor();
  await look(ann, 'counting friends');
  await button(ann, 'Start with a computer').click();
  await expect(playerList(ben).getByRole('listitem')).toHaveText([/Alice/, /Ben/, /Computer/]);
});

test('a match goes on at its table from the start screen and from its saved game, and a private link still holds', async ({
  device,
}) => {
  const [ann, ben, tablet] = [await device(), await device(), await device()];
  for (const [seed, page] of [ann, ben].entries())
    await page.addInitScript(installPlayer, { seed, game: 'kartentreppe' });
  const hash = await invite(ann, 'kartentreppe', ['Ann', null], () =>
    ann.getByLabel(/^Match/).check(),
  );
  await join(ben, hash, 'Ben');
  await fromTableDialog(ben, 'Continue on another device');
  const link = new URL(await ben.getByLabel('Private link').inputValue());
  await ben.keyboard.press('Escape');
  await Promise.all([ann, ben].map((page) => playToEnd(page)));
  await expect.poll(() => savedGames(ann)).toHaveLength(1);
  await ann.close();

  const back = await reopened(ann);
  await expect(back.getByRole('link', { name: /Between games/ })).toContainText('Ben is there');
  await back.goto(`./#/kartentreppe/${hash.split('/')[2].toLowerCase()}`);
  await button(back, 'To the table').click();
  await button(back, /^Game 2/).click();
  await button(ben, 'Accept').click();
  await turnOf(ben);
  await tablet.goto(`./${link.hash}`);
  await turnOf(tablet);
  expect(new URL(tablet.url()).hash).toBe(hash);
});

test('those who remain can stop waiting for somebody who has gone', async ({ device, server }) => {
  const { ann, ben } = await pairWithShortWait(device, server, 'chess');
  await alternate([ann], 'e2e4');
  await ben.close();
  await button(ann, 'Stop waiting').click();
  await button(dialog(ann), 'Stop waiting').click();
  await expect(ann.getByRole('heading', { name: 'Ann wins' })).toBeVisible();
  await fromTableDialog(ann, 'Take off my start screen');
  await expect(ann.getByRole('link', { name: 'Saved games' })).toBeVisible();
  await expect(ann.getByRole('heading', { name: 'Your tables' })).toBeHidden();
  const back = await reopened(ben);
  await expect.poll(() => savedGames(back)).toEqual(['chess']);
});

test('people at one screen get a score sheet across their games, and keep their colours', async ({
  device,
}) => {
  const page = await device();
  const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();
  const played = (game, names, moves, hours) => ({
    ...saveOf(game, { players: names.map((name) => ({ name })) }, moves),
    date: hoursAgo(hours),
    played: true,
  });
  const colour = () =>
    page
      .locator('[data-stage] [data-avatar^="An"], [data-stage] [data-avatar="A"]')
      .first()
      .getAttribute('data-tint');
  await openSave(page, played('chess', ['Ann', 'Ben'], ['resign black'], 12));
  await openSave(page, played('chess', ['Ann', 'Ben'], ['resign white'], 2));
  await expect(page.locator('[data-tally]')).toBeVisible();
  const before = await colour();
  await openSave(page, played('chess', ['Cy', 'Dee'], ['resign white'], 1.5));
  await openSave(page, played('kartentreppe', ['Alf', 'Ann'], ['resign'], 1));
  await page.locator('[data-evening]').click();
  expect(await rowsOf(dialog(page))).toEqual(['Ann 1 – 1', 'Ben 1 1 –', 'Alf 0 – –']);
  expect(await colour()).toBe(before);
});
