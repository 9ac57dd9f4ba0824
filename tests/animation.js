// Plays one turn in the built app beside its chart, and writes the README's animation.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { launchOptions } from '../src/build/find-browser.js';

// The first has no module build that Node reads.
const require = createRequire(import.meta.url);
const gifenc = require('gifenc');
const { PNG } = require('pngjs');

const SIZE = { width: 1100, height: 620 };
const COLOURS = 255;
const KEEP_PREVIOUS = 1;
const HOLD_MS = { short: 900, long: 1800 };

const server = spawn(process.execPath, [
  'dist/cli/main.js',
  'serve',
  '--port',
  '0',
  '--lang',
  'en',
]);
const [address = ''] = /http\S+/.exec(String(await once(server.stdout, 'data'))) ?? [];
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  viewport: SIZE,
  locale: 'en-GB',
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
});
const gif = gifenc.GIFEncoder();
let previous;

/** Pixels that have not changed are left transparent, which keeps the file small. */
async function shoot(delay = HOLD_MS.short) {
  await page.waitForTimeout(HOLD_MS.short / 4);
  const { data } = PNG.sync.read(await page.screenshot());
  const palette = gifenc.quantize(data, COLOURS);
  const indices = gifenc.applyPalette(data, palette);
  const [now, before] = [data, previous].map(
    (bytes) => bytes && new Uint32Array(Uint8Array.from(bytes).buffer),
  );
  for (let pixel = 0; pixel < indices.length; pixel++)
    if (now[pixel] === before?.[pixel]) indices[pixel] = COLOURS;
  const options = {
    palette: [...palette, [0, 0, 0]],
    delay,
    transparent: true,
    transparentIndex: COLOURS,
    dispose: KEEP_PREVIOUS,
  };
  gif.writeFrame(indices, SIZE.width, SIZE.height, options);
  previous = data;
}

const press = (name) => page.getByRole('button', { name }).first().click();

try {
  const save = {
    format: 1,
    game: 'kartentreppe',
    seed: 'readme',
    setup: { players: [{ name: 'Alice' }, { name: 'Computer', bot: 'medium' }] },
  };
  await page.goto(address);
  await page.evaluate(
    (text) => localStorage.setItem('spieltisch.game.readme', text),
    JSON.stringify(save),
  );
  await page.goto(`${address}#/kartentreppe/readme`);
  await press('Menu');
  await press('Live statechart');
  await page.getByRole('button', { name: 'Zoom out' }).click();
  await shoot(HOLD_MS.long);
  await page.locator('[data-raised]').last().click();
  await shoot();
  await page.locator('[data-column][data-lit]').first().click();
  await shoot();
  await page.getByText('drew a card').first().waitFor({ state: 'attached' });
  await shoot();
  await page.locator('[data-takes-moves]').waitFor();
  await shoot(HOLD_MS.long);
  for (let step = 0; step < 3; step++) {
    await press('Previous step');
    await shoot(HOLD_MS.long);
  }
  gif.finish();
  writeFileSync('docs/turn.gif', gif.bytes());
} finally {
  await browser.close();
  server.kill();
}
