import { attending, Client, DUEL } from '../server/client.ts';
import { GAME_IDS } from '../support/games.ts';
import { answered, button, chooseFromMenu, downloaded, expect, prompt } from './app.ts';
import { cardsInPage, square } from './boards.ts';
import {
  alternate,
  fromTableDialog,
  invite,
  join,
  pair,
  pairWithShortWait,
  playerList,
  test,
  turnOf,
} from './devices.ts';
import { installPlayer, playToEnd } from './player.ts';
import { storedTexts } from './storage.ts';

const piece = (page, name) => page.locator(`[data-on="${name}"]`);
const hand = (page) => page.locator('[data-held] [data-card]');
const handOf = (page) =>
  hand(page).evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));

for (const game of GAME_IDS) {
  const tag = game === 'kartentreppe' ? '@quick' : '';
  test(`two devices play ${game} to its end across a restart, and each keeps the game ${tag}`, async ({
    device,
    server,
  }) => {
    const pages = [await device(), await device({ locale: 'de-DE' })];
    for (const [index, page] of pages.entries())
      await page.addInitScript(installPlayer, { seed: 7 + index, game });
    await join(pages[1], await invite(pages[0], game, ['Ann', null]), 'Ben');
    const restart = pages[0]
      .waitForFunction(() => window.player.taps > 7, null, { timeout: 0 })
      .then(() => server.restart());
    await Promise.all([...pages.map((page) => playToEnd(page)), restart]);

    const savesOf = async (page) => Object.values(await page.evaluate(storedTexts)).map(JSON.parse);
    for (const page of pages) await expect.poll(() => savesOf(page)).toHaveLength(1);
    const [[first], [second]] = await Promise.all(pages.map(savesOf));
    expect([first.seats, second]).toEqual([[0], { ...first, seats: [1] }]);
    expect(first.setup.players.slice(0, 2).map(({ name }) => name)).toEqual(['Ann', 'Ben']);
    await button(pages[0], 'Review').click();
    await expect(pages[0].getByRole('slider')).toBeAttached();
    await chooseFromMenu(pages[0], 'Export');
    expect(JSON.parse(await downloaded(pages[0], button(pages[0], 'Download'))).moves).toEqual(
      first.moves,
    );
  });
}

test.describe('Kartentreppe', () => {
  test('shows each device its own hand, and a spectator none @quick', async ({ device }) => {
    const { ann, ben, hash } = await pair(device, 'kartentreppe');
    const watcher = await device();
    await watcher.goto(`./${hash}`);
    await expect(playerList(watcher)).toContainText('Watching');
    for (const page of [ann, ben]) await expect(hand(page)).toHaveCount(5);
    const open = await cardsInPage(watcher);
    expect(open).toHaveLength(5);
    for (const page of [ann, ben])
      expect(new Set(await cardsInPage(page))).toEqual(new Set([...open, ...(await handOf(page))]));
    await expect(button(ann, 'Hint')).toBeHidden();
    await expect(ann).toHaveTitle(/^● Your turn/);
    await expect(ben).toHaveTitle(/^Kartentreppe/);

    await ben.close();
    await expect(playerList(ann)).toContainText('Benoffline');
    await fromTableDialog(ann, 'Resign');
    await button(ann.getByRole('dialog'), 'Resign').click();
    await expect(watcher.getByRole('heading', { name: 'Ben wins' })).toBeVisible();
  });

  test('shows a move before the server has it, and sends it after a reload', async ({ device }) => {
    const { ann, ben } = await pair(device, 'kartentreppe');
    await turnOf(ann);
    const [card] = await handOf(ann);
    ann.network.goDead();
    await hand(ann).first().click();
    await button(ann, /^Discard$/).click();
    await expect(hand(ann)).toHaveCount(4);
    await expect(ann.locator(`[data-anchor="discard"] [data-card="${card}"]`)).toBeVisible();
    expect(await cardsInPage(ben)).not.toContain(card);
    await ann.reload();
    await expect(ben.locator('[data-anchor="discard"] [data-card]')).toHaveAttribute(
      'data-card',
      card,
    );
    await expect(hand(ann)).toHaveCount(5);
  });

  test('covers the cards on a device that holds both players', async ({ device, server }) => {
    const setup = { players: [{ name: 'Ann' }, { name: 'Abe' }] };
    const creator = await Client.connect(server);
    const { table, token } = await creator.ask('create', { game: 'kartentreppe', setup });
    creator.close();
    const tablet = await device();
    await tablet.goto(`./#/my-seat-keep-private/${table}/${token}`);
    await tablet.locator('[data-cover] [aria-disabled="false"]').waitFor();
    tablet.network.cut();
    await tablet.locator('[data-cover] button').click();
    tablet.network.restore();
    await expect(hand(tablet)).toHaveCount(5);
  });

  test('moves a seat to another device by a private link', async ({ device }) => {
    const { ann, hash } = await pair(device, 'kartentreppe');
    await fromTableDialog(ann, 'Continue on another device');
    const link = new URL(await ann.getByLabel('Private link to your seat').inputValue());
    const other = await device();
    await other.goto(`./${link.hash}`);
    await expect.poll(() => handOf(other)).toEqual(await handOf(ann));
    expect(new URL(other.url()).hash).toBe(hash);
  });
});

test.describe('chess', () => {
  test('goes on with no tap after the network was away or silently dead', async ({ device }) => {
    const { ann, ben } = await pair(device, 'chess');
    ann.network.cut();
    await expect(playerList(ann)).toHaveText('Reconnecting…');
    for (const name of ['e2', 'e4']) await square(ann, name).click();
    await expect(playerList(ann)).toContainText('Your move will be sent');
    await expect(piece(ann, 'e4')).toBeVisible();
    ann.network.restore();
    await expect(piece(ben, 'e4')).toBeVisible();

    ann.network.goDead();
    await alternate([ben], 'e7e5');
    await ann.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(piece(ann, 'e5')).toBeVisible();
    await expect(ann.getByRole('log').locator('p')).toHaveCount(3);
    await chooseFromMenu(ann, 'Live statechart');
    await button(ann, /^Chart$/).click();
    await ann.getByLabel('Chart', { exact: true }).selectOption('connection');
    await expect(ann.locator('[data-leaf]')).toHaveText('connected.atTable.idle');
  });

  test('takes a premove on a slow line, and drops one that has become illegal', async ({
    device,
  }) => {
    const { ann, ben } = await pair(device, 'chess', (page) =>
      page.getByLabel('Clock').selectOption('5 + 0'),
    );
    ben.network.delayMs = 150;
    for (const name of ['e7', 'e5']) await square(ben, name).click();
    await expect(ben.locator('[data-premove]')).toHaveCount(2);
    await alternate([ann], 'e2e4');
    await expect(piece(ann, 'e5')).toBeVisible();
    for (const name of ['e5', 'd4']) await square(ben, name).click();
    await alternate([ann], 'g1f3');
    await turnOf(ben);
    await expect(ben.locator('[data-premove]')).toHaveCount(0);
    await expect(piece(ben, 'e5')).toBeVisible();
    const whitesTime = (page) =>
      page.getByRole('timer', { name: 'Time left for Ann' }).textContent();
    expect(await whitesTime(ben)).toBe(await whitesTime(ann));
  });

  test('promotes, gives the reason for a refusal, and asks before a takeback, a draw and a rematch', async ({
    device,
  }) => {
    const { ann, ben } = await pair(device, 'chess');
    await alternate([ann], 'e2e5');
    await expect(prompt(ann)).toContainText(/e5/);
    await alternate([ann, ben], 'a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6 b7a8');
    await button(ann, /^Knight/i).click();
    await expect(square(ben, 'a8')).toHaveAccessibleName(/white knight/i);

    await button(ann, /Take back/).click();
    await button(ben, 'Decline').click();
    await expect(ann.getByText('The move stands.')).toBeVisible();
    // A second click so soon might count as a double one.
    await button(ann, /Take back/).press('Enter');
    await button(ben, 'Accept').click();
    await expect(square(ann, 'a8')).toHaveAccessibleName(/black rook/i);

    await button(ben, /Offer/).click();
    await button(ben.getByRole('dialog'), 'Ben offers a draw').click();
    await button(ann, /Accept/).click();
    const before = ann.url();
    const place = await button(ann, 'Review').boundingBox();
    await button(ann, 'Review').click();
    await ann.getByRole('slider').waitFor({ state: 'attached' });
    await button(ben, 'Rematch').click();
    await button(ann, 'To the table').click();
    await button(ann, 'Accept').waitFor();
    await ann.mouse.move(place.x + place.width / 2, place.y + place.height / 2);
    await expect(ann.locator('button:hover')).toHaveText('Review');
    await button(ann, 'Accept').click();
    await alternate([ben, ann], 'd2d4 d7d5');
    expect(ann.url()).toBe(before);
  });

  test('lists an open table, marks one’s turn, and saves a game that ended meanwhile', async ({
    device,
  }) => {
    const { ann, ben } = await pair(device, 'chess');
    await alternate([ann], 'e2e4');
    await ann.goto('./#/chess');
    const link = ann.getByRole('link', { name: /Ann – Ben/ });
    await expect(link).toHaveText('Ann – BenChessBen is there');
    await alternate([ben], 'e7e5');
    await ann.reload();
    await expect(link).toContainText('Your turn');
    await fromTableDialog(ben, 'Resign');
    await button(ben.getByRole('dialog'), 'Resign').click();
    await expect(ben.getByRole('heading', { name: 'Ann wins' })).toBeVisible();
    await ann.goto('./#/saved');
    await expect(link).toContainText(['Between games', 'Ann wins']);
  });
});

test.describe('Blackjack', () => {
  test('lets two at a tablet and a third on a phone bet at the same time', async ({ device }) => {
    const [tablet, phone] = [await device(), await device()];
    await join(phone, await invite(tablet, 'blackjack', ['Ann', 'Abe', null]), 'Ben');
    await phone.getByLabel('Your bet').fill('37');
    await button(tablet, /^Bet$/).click();
    await expect(prompt(tablet)).toContainText('Abe');
    await expect(phone.getByRole('log')).toContainText('Ann');
    await expect(phone.getByLabel('Your bet')).toHaveValue('37');
    phone.network.hold();
    await button(phone, /^Bet$/).click();
    await expect(phone.getByText('Bet: 37')).toBeAttached();
    phone.network.release();
    await answered(phone);
    await expect(prompt(phone)).toContainText('Abe');
    await expect(tablet.getByText('Bet: 37')).toBeAttached();
  });

  test('counts down for a player who has gone, plays on, and lets them come back', async ({
    device,
    server,
  }) => {
    const { ann, ben } = await pairWithShortWait(device, server, 'blackjack');
    await turnOf(ben);
    ben.network.cut();
    await button(ann, /^Bet$/).click();
    await expect(playerList(ann)).toHaveText(/In \d+ s, Ben sits out/);
    await expect(ann.getByLabel('Players')).toContainText('sits out');
    ben.network.restore();
    await button(ben, 'Join in again').click();
    await expect(ann.getByLabel('Players')).not.toContainText('sits out');
  });

  test('tells a player whose waiting move was lost to a sit-out', async ({ device, server }) => {
    const ben = await device();
    const ann = await Client.connect(server);
    const { table, token } = await ann.ask('create', { game: 'blackjack', setup: DUEL });
    await join(ben, `#/table/${table}`, 'Ben');
    await turnOf(ben);
    const kept = await ben.evaluate((id) => localStorage[`spieltisch.table.${id}`], table);
    ben.network.cut();
    await button(ben, /^Bet$/).click();
    // This is the move that the server makes for him after half a minute.
    const standIn = await attending(server, { table, token: JSON.parse(kept).token });
    await standIn.play('sitout');
    await ann.ask('attend', { table, token });
    await ann.play('bet 5');
    ben.network.restore();
    await expect(ben.getByRole('alert')).toContainText('was not made. You are sitting out.');
    for (const client of [ann, standIn]) client.close();
  });
});
