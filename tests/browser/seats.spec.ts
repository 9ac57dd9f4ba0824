import { Client, OPEN } from '../server/client.ts';
import { button, expect, nextPaint } from './app.ts';
import { alternate, invite, join, pair, test, turnOf } from './devices.ts';

async function privateLinkOf(page) {
  await button(page, 'At the table').click();
  await button(page, 'Continue on another device').click();
  const link = await page.getByLabel('Private link to your seat').inputValue();
  await page.keyboard.press('Escape');
  return link;
}

function fillStorage() {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
    } catch {
      // A smaller piece may still fit.
    }
  }
}

test('a private link replaces a seat only if it holds one', async ({ device }) => {
  const { ann, ben } = await pair(device, 'chess');
  await ann.goto((await privateLinkOf(ann)).slice(0, -1));
  await expect(ann.getByRole('alert')).toContainText('This link holds no seat');
  await button(ann, 'To the table').click();
  await alternate([ann], 'e2e4');

  await ann.goto(`./${new URL(await privateLinkOf(ben)).hash}`);
  await button(ann, 'Take the link’s seat').click();
  await alternate([ann], 'e7e5');
  await expect(ben.locator('[data-on="e5"]')).toBeVisible();
});

for (const [name, pressing, openSeats] of [
  ['one tab joins', 1, 2],
  ['one tab takes the last seat', 1, 1],
  ['both join at once', 2, 2],
]) {
  test(`of an invitation in two tabs, both get the same seat when ${name}`, async ({
    device,
    server,
  }) => {
    const creator = await Client.connect(server);
    const players = [{ name: 'Ann' }, OPEN, OPEN].slice(0, 1 + openSeats);
    const { table } = await creator.ask('create', { game: 'blackjack', setup: { players } });
    const first = await device();
    const tabs = [first, await first.context().newPage()];
    await Promise.all(tabs.map((tab) => tab.goto(`./#/table/${table}`)));
    for (const tab of tabs) await tab.getByLabel('Your name').fill('Ben');
    // Neither has its answer before the other has asked.
    first.network.hold();
    await Promise.all(tabs.slice(0, pressing).map((tab) => tab.keyboard.press('Enter')));
    await Promise.all(tabs.map(nextPaint));
    first.network.release();

    for (const tab of tabs) {
      await expect(tab.getByText('this device').first()).toBeAttached();
      expect(await tab.getByRole('alert').allTextContents()).toEqual([]);
    }
    const status = await creator.ask('attend', { table });
    expect(status.players).toEqual(['Ann', 'Ben', null].slice(0, players.length));
    creator.close();
  });
}

test('a seat that storage has no room for comes with a warning and its link, and outlasts a reload', async ({
  device,
}) => {
  const [ann, ben, other] = [await device(), await device(), await device()];
  await ben.goto('./');
  await ben.evaluate(fillStorage);
  await join(ben, await invite(ann, 'chess', ['Ann', null]), 'Ben');
  await expect(ben.getByRole('dialog')).toContainText('cannot store your seat');
  await expect(ann.getByRole('dialog')).toBeHidden();
  await ben.reload();
  const link = await ben.getByLabel('Private link to your seat').inputValue();
  await button(ben, 'Close').click();
  await alternate([ann, ben], 'e2e4 e7e5 g1f3');
  await other.goto(`./${new URL(link).hash}`);
  await alternate([other], 'b8c6');
  await expect(ann.locator('[data-on="c6"]')).toBeVisible();
});

test('a seat outlasts a server that was started on the wrong folder', async ({
  device,
  server,
}) => {
  const { ann, ben } = await pair(device, 'chess');
  const { flags } = server;
  const listed = ben.getByRole('link', { name: /Ann – Ben/ });
  await ben.goto('./#/chess');
  await expect(listed).toBeVisible();
  server.flags = ['--data', `${server.folder}/wrong`];
  await server.restart();
  await expect(ann.getByRole('alert')).toContainText('does not know this table');
  await ben.reload();
  await button(ben, 'Invite a friend').waitFor();
  await expect(listed).toBeHidden();

  server.flags = flags;
  await server.restart();
  await button(ann, 'Try again').click();
  await alternate([ann], 'e2e4');
  await ben.reload();
  await expect(listed).toContainText('Your turn');
  await listed.click();
  await turnOf(ben);
});
