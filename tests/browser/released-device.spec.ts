import { readFileSync } from 'node:fs';
import { button, chooseFromMenu, expect, prompt } from './app.ts';
import { cover, square } from './boards.ts';
import { test } from './devices.ts';
import { fillBrowser, fillServer } from './released.ts';
import { gameLinks } from './storage.ts';

// One browser and its server, as version 1.1.0 left them. Ann changed every setting, finished two
// games across devices and began three at one screen. Her Nf3 at an open table never left the browser.
const DEVICE = JSON.parse(readFileSync('tests/released/device-1.1.json', 'utf8'));
const { routes } = DEVICE;

async function annsBrowser(device) {
  const page = await device({ viewport: { width: 1024, height: 700 } });
  await page.clock.setSystemTime(DEVICE.writtenAt);
  await fillBrowser(page, DEVICE);
  return page;
}

async function inEnglish(page) {
  await page.goto('./');
  await button(page, 'Menü').click();
  await page.getByLabel('English').check();
}

test('the settings of 1.1 all hold', async ({ device }) => {
  const page = await annsBrowser(device);
  const dialog = page.getByRole('dialog');
  await inEnglish(page);
  await expect(dialog.getByLabel('Sound')).not.toBeChecked();
  await expect(dialog.getByLabel(/^Four/)).toBeChecked();
  await page.keyboard.press('Escape');
  await expect(page.getByLabel(/^Match/)).toBeChecked();
  await expect(page.getByRole('link', { name: /Learn it/ })).toBeHidden();
  for (const [seat, name] of ['Carla', 'Dirk'].entries())
    await expect(page.getByRole('textbox').nth(seat)).toHaveValue(name);

  await page.goto('./#/blackjack');
  for (const name of [/^3$/, /Vegas/])
    await expect(page.getByRole('radio', { name })).toBeChecked();
  await page.goto(`./${routes.blackjack}`);
  await button(page, /^Bet$/).waitFor();
  await button(page, 'Coach').click();
  await dialog.getByLabel('At the table').check();
  for (const label of [/^Correct my/, 'Ask me'])
    await expect(dialog.getByLabel(label)).toBeChecked();
  await page.keyboard.press('Escape');

  await page.goto(`./${routes.chess}`);
  await button(page, 'Board options').click();
  for (const label of ['Face to face', 'K D T L S', 'Show who is winning'])
    await expect(dialog.getByLabel(label)).toBeChecked();
  await page.keyboard.press('Escape');
  await chooseFromMenu(page, 'New game');
  await expect(page.locator('details [type="checkbox"]:not(:checked)')).toHaveCount(2);
  await button(page, 'Set up a position').click();
  await expect(page.getByLabel('FEN')).toHaveValue('4k3/8/8/8/8/8/8/R3K3 w Q - 0 1');
  await page.keyboard.press('Escape');
  await button(page, 'Invite a friend').click();
  await expect(page.getByLabel('Allow hints')).toBeChecked();
});

test('the games, clocks, seats and routes of 1.1 lead where they led', async ({
  device,
  server,
}) => {
  await fillServer(server, 'device-1.1.sql');
  const page = await annsBrowser(device);
  await inEnglish(page);
  await page.keyboard.press('Escape');
  const open = (hash) => page.goto(`./${hash}`);

  await open('#/saved');
  await expect(gameLinks(page).filter({ hasText: 'Carla' })).toHaveCount(3);
  await expect(gameLinks(page).filter({ hasText: 'Ann wins' })).toHaveCount(1);
  await open(routes.chess);
  for (const [name, time] of Object.entries(DEVICE.clocks))
    await expect(page.getByRole('timer', { name })).toHaveText(time);
  // A game from a table is saved under that table's id.
  await open('#/kartentreppe/z7s5mr76kg/replay');
  await expect(page.getByRole('slider')).toBeAttached();
  await open(routes.blackjack);
  await expect(prompt(page)).toContainText('Dirk');
  await open(routes.kartentreppe);
  await expect(cover(page)).toContainText('Carla');
  for (const [hash, sign] of [
    ['#/kartentreppe/lesson', button(page, 'Leave the lesson')],
    ['#/kartentreppe/daily', button(page, 'Play today’s deal')],
    ['#/kartentreppe/tests', page.getByText(/transitions/).first()],
    ['#/table', page.getByLabel('Code')],
  ]) {
    await open(hash);
    await expect(sign).toBeVisible();
  }

  await open(routes.table);
  await expect(square(page, 'f3')).toHaveAccessibleName('f3, white knight');
  const other = await device();
  await other.goto(`./${routes.seat}`);
  await expect(square(other, 'f3')).toHaveAccessibleName('f3, white knight');
  await expect(button(other, /Take back/)).toBeVisible();
});
