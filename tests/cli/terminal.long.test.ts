import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { DECK } from '../../machines/core/cards.ts';
import { saveOf } from '../support/games.ts';
import { start } from './live.ts';
import { run, scratch } from './run.ts';

const VERSUS = ['play', 'chess', '-p', 'Alice', '-p', ':easy'];

test('at a live terminal, a move typed while the computer thinks is dropped', async () => {
  const { sees, type } = start(VERSUS, { isLive: true });
  await sees(/Alice> /);
  type('e4');
  await sees(/1\. e4/);
  type('Nf3');
  await sees(/Alice> /);
  type('Nc3');
  expect(await sees(/2\. \w+/)).toMatch(/2\. Nc3$/);
});

test('a script’s lines all count', () => {
  expect(run(VERSUS, { input: 'e4\nNf3\n' }).stdout).toMatch(/1\. e4[^]*2\. Nf3/);
});

test('two people at a terminal never see each other’s hand', async () => {
  const cwd = scratch({ 'game.json': saveOf('kartentreppe', { deck: DECK }) });
  const { sees, type } = start(['play', 'game.json'], { cwd, isLive: true });
  expect(await sees(/Pass the screen to Alice/)).not.toContain('AD');
  type('');
  await sees(/AD +2D +3D +4D +5D[^]*Alice> /);
  type('discard AD');
  await sees(/2D +3D +4D +5D +KH[^]*Press Enter to cover/);
  type('');
  expect(await sees(/Pass the screen to Bob/)).toMatch(
    /^(?![^]*6D)[^]*discarded the Ace of Diamonds/,
  );
  type('');
  await sees(/6D +7D[^]*Bob> /);
});

test('Enter pressed again and again does not show the next hand', async () => {
  const cwd = scratch({ 'game.json': saveOf('kartentreppe', { deck: DECK }) });
  const { sees, type, output } = start(['play', 'game.json'], { cwd, isLive: true });
  await sees(/Pass the screen to Alice/);
  type('');
  await sees(/Alice> /);
  type('discard AD');
  await sees(/Press Enter to cover/);
  for (let presses = 0; presses < 8; presses++) {
    type('');
    await setTimeout(200);
  }
  expect(output()).not.toContain('Bob> ');
  await sees(/Pass the screen to Bob/);
  type('');
  await sees(/6D +7D[^]*Bob> /);
});

test('the flag falls while a player sits at the prompt', async () => {
  const cwd = scratch({ 'game.json': saveOf('chess', { clock: { minutes: 0.01 } }, ['e4']) });
  const { sees } = start(['play', 'game.json'], { cwd, isLive: true });
  expect(await sees(/Alice wins/)).toContain('out of time');
});

test('a missing engine is said for what it is, not as a time-out, and can be tried again', async () => {
  const cwd = scratch({ 'package.json': { type: 'module' } });
  cpSync('dist/cli', join(cwd, 'cli'), { recursive: true });
  cpSync('dist/web/stockfish', join(cwd, 'web/stockfish'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  rmSync(join(cwd, 'web/stockfish/stockfish.wasm'));
  const { sees, type } = start(VERSUS, { cwd, isLive: true, bin: join(cwd, 'cli/main.js') });
  await sees(/Alice> /);
  type('e4');
  expect(await sees(/try again/)).toMatch(/computer player failed.*stockfish\.wasm/);
  cpSync('dist/web/stockfish', join(cwd, 'web/stockfish'), { recursive: true });
  type('');
  await sees(/1…[^]*Alice> /);
});
