import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { install, installTarball } from '../support/tarball.ts';
import { button, chooseFromMenu, expect as expectSoon, prompt } from './app.ts';
import { alternate, invite, join as joinTable } from './devices.ts';
import { expectAccessible, expectToFit } from './inspection.ts';
import { SIZES, SMALL_SIZES } from './layout.ts';
import { test } from './project.ts';
import { readTutorial } from './tutorial.ts';

// What an author does in a folder of their own. Each wait may be for a build.
const expect = expectSoon.configure({ timeout: 120_000 });

const log = (page) => page.getByRole('log');
const hand = (page) => page.locator('main button[aria-pressed]');
const seatOf = (page, number) => page.getByRole('combobox', { name: `Player ${number}` });
const DESKTOP = { viewport: { width: 1280, height: 720 } };

async function openBuilt(open, address, options) {
  const page = await open(address, options);
  await expect(button(page, 'Start game')).toBeVisible();
  return page;
}

/** Draws and discards, knocks when it may, and moves on from a showdown. */
async function playThirtyOne(page) {
  const end = page.getByText('Final scores');
  const next = page.locator('main button:enabled').filter({ hasText: /^(Go on|Knock)$/ });
  const draw = page.locator('button[aria-label^="Draw"][data-lit]');
  const ready = next.and(page.locator(':not([data-unavailable])'));
  for (;;) {
    await expect(end.or(ready).or(draw).first()).toBeVisible();
    if (await end.isVisible()) return;
    if (await ready.isVisible()) {
      await ready.click();
      await expect(ready.or(draw)).toHaveCount(0);
    } else {
      await draw.click();
      await hand(page).nth(3).click();
      await button(page, /^Discard/).click();
      await expect(button(page, /^Discard/)).toBeHidden();
    }
  }
}

test('a new project from the tarball installs, plays on two devices, and passes its tests', async ({
  project,
  open,
}) => {
  installTarball(project.folder);
  project.run('npx', ['--offline', 'spieltisch', 'new', 'mine']);
  const mine = join(project.folder, 'mine');
  install(mine);
  const flags = ['--host', '127.0.0.1', '--port', '0'];
  const address = await project.start('npm', ['start', '--', ...flags], mine);

  const [ann, ben] = [await openBuilt(open, address), await open(address)];
  await ann.getByRole('radio', { name: '3' }).check();
  const hash = await invite(ann, 'thirty-one', ['Ann', null], async () => {
    await seatOf(ann, 3).selectOption({ label: 'Computer, hard' });
    await ann.getByLabel('Rounds').fill('1');
  });
  await joinTable(ben, hash, 'Ben');

  await button(ann, /^Draw/).click();
  await expect(hand(ann)).toHaveCount(4);
  await expect(hand(ann).first()).toBeFocused();
  await expect(log(ann)).toContainText('Only Ann sees it');
  await expect(log(ben)).toContainText('Ann draws a card.');
  await expect(log(ben)).not.toContainText('Only Ann');
  await expect(ben.getByRole('img', { name: '4 cards' })).toBeVisible();
  // Ben's own three, and the open one.
  await expect(ben.locator('[data-stage] [data-card]')).toHaveCount(3 + 1);
  await expectAccessible(ann, 'the starter');
  await expectToFit(ann, 'the starter', [...SMALL_SIZES, ...SIZES]);

  // New words take a new server, and the table is still there.
  const words = readFileSync(join(mine, 'words.ts'), 'utf8');
  project.write('mine/words.ts', words.replace('draws a card', 'tries the stock'));
  for (const page of [ann, ben]) await expect(log(page)).toContainText('Ann tries the stock.');

  await hand(ann).nth(3).click();
  await button(ann, /^Discard/).click();
  await expect(button(ann, /^Discard/)).toBeHidden();
  await Promise.all([ann, ben].map(playThirtyOne));
  await expect(log(ben)).toContainText(/Computer.* scores \d+/);

  await project.stop();
  expect(readdirSync(project.folder).join()).not.toContain('spieltisch-app');
  expect(project.run('npm', ['test'], mine)).toContain('passed');
});

test('the tutorial works step by step, under a server that keeps running', async ({
  project,
  open,
}) => {
  const [chart, words, option, board, tests] = readTutorial();
  const write = (files) => Object.entries(files).forEach((file) => project.write(...file));
  project.link(['xstate', 'react', 'react-dom', 'vite', 'vitest']);
  write(chart);
  const page = await openBuilt(open, await project.serve('--load', 'pig.js', '--watch'), DESKTOP);

  await seatOf(page, 1).selectOption({ label: 'Computer' });
  await button(page, 'Start game').click();
  await expect(log(page)).toContainText(/rolled/i);
  await page.locator('[data-takes-moves]').waitFor();

  await chooseFromMenu(page, 'Live statechart');
  await expect(page.locator('[data-leaf]')).toHaveText('turn.emptyHanded');
  await expect(
    page.locator('[data-transition="turn — roll [isMover] → turn.rolled"]'),
  ).toBeAttached();
  await page.getByRole('radio', { name: 'Export' }).check();
  await expect(button(page, /Mermaid/)).toBeVisible();
  await page.keyboard.press('Escape');

  const [inspector] = await Promise.all([
    page.waitForEvent('popup'),
    chooseFromMenu(page, 'Stately inspector'),
  ]);
  await expect
    .poll(() => inspector.evaluate(() => JSON.stringify(window.received ?? [])))
    .toContain('emptyHanded');
  await inspector.close();

  project.write('pig.js', chart['pig.js'].replace('machine,', 'machine'));
  await expect(page.locator('pre')).toContainText('pig.js');
  project.write('pig.js', chart['pig.js'].replace('max: 6', 'max: 1'));
  await expect(page.locator('pre')).toContainText('{ min, max }');

  write(words);
  await expect(log(page)).toContainText('Computer rolls');
  await expect(button(page, 'Roll the die')).toBeVisible();

  write({ ...option, ...board });
  await expect(prompt(page)).toContainText('0 in the pot');
  project.write('pig.css', `${board['pig.css']} .pig { color: rgb(255, 192, 203) }`);
  await expect(page.locator('.pig')).toHaveCSS('color', 'rgb(255, 192, 203)');
  await page.goto('./#/pig');
  await seatOf(page, 1).selectOption({ index: 0 });
  await page.getByLabel('Points to win').fill('10');
  await button(page, 'Start game').click();
  await expectToFit(page, 'Pig', SMALL_SIZES);
  await expect(async () => {
    const last = page.locator('.pig button:not([aria-label="Resign"])').last();
    if (await last.isVisible()) await last.click({ timeout: 2000 });
    expect(await page.getByText('First to 10').isVisible()).toBe(true);
  }).toPass({ intervals: [400] });

  write(tests);
  const vitest = resolve('node_modules/vitest/vitest.mjs');
  expect(project.run(process.execPath, [vitest, 'run'])).toContain('passed');
});

test('loaded games and the released app take turns at one address, and ours work in both', async ({
  project,
  open,
}) => {
  project.link();
  for (const name of ['nim.js', 'higher.js'])
    cpSync(`tests/games/${name}`, join(project.folder, name));
  const address = await project.serve();
  const { port } = new URL(address);
  const page = await openBuilt(open, address, { ...DESKTOP, serviceWorkers: 'allow' });
  const workers = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await project.stop();

  await project.serve('--port', port, '--load', 'nim.js', '--load', 'higher.js');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Nim');
  await expect(page.getByRole('link', { name: 'Higher' })).toBeVisible();
  expect(await workers()).toBe(0);

  await page.goto('./#/chess');
  await seatOf(page, 2).selectOption({ index: 2 });
  await button(page, 'Start game').click();
  await alternate([page], 'e2e4 g1f3');
  // The coach has a worker of its own.
  await page.goto('./#/blackjack');
  await page.locator('[type="submit"]').click();
  await button(page, 'Coach').click();
  await expect(page.getByRole('dialog').getByRole('table')).toHaveCount(3);
  await project.stop();

  await project.serve('--port', port);
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'Chess' }).first()).toBeVisible();
  await expect(page.getByRole('link', { name: 'Nim' })).toHaveCount(0);
});

test('without Vite the page and the terminal say what to install', async ({ project, open }) => {
  project.link(['xstate', 'react', 'react-dom']);
  cpSync('tests/games/nim.js', join(project.folder, 'nim.js'));
  const page = await open(await project.serve('--load', 'nim.js'));
  await expect(page.locator('pre')).toContainText('npm install vite');
  expect(project.output).toContain('npm install vite');
});
