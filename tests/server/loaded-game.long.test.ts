import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratch } from '../cli/run.ts';
import { attending, playMoves, seat } from './client.ts';
import { ownServer } from './fixtures.ts';

const sourceOf = (id) => readFileSync(`tests/games/${id}.js`, 'utf8');

/** An author's project. It has no Vite, so the server spends no time on building an app. */
function projectWith(files) {
  const folder = scratch({ 'package.json': { type: 'module' }, ...files });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/spieltisch'));
  symlinkSync(resolve('node_modules/xstate'), join(folder, 'node_modules/xstate'));
  return folder;
}

test('a computer’s thread plays a game that the server has loaded', async () => {
  const folder = projectWith({ 'game.js': sourceOf('nim') });
  const server = await ownServer(['--load', join(folder, 'game.js')]);
  const players = [{ name: 'Bot', bot: 'medium' }, { name: 'Ann' }];
  const { clients } = await seat(server, 'nim', { players });
  const { seen } = await clients[0].until(({ version }) => version === 1);
  expect([12, 13, 14]).toContain(seen.sticks);
});

test('a change to a file that an author’s game imports outdates its snapshots', async () => {
  const source = sourceOf('tally').replace(
    'context.sum + event.count',
    'context.sum + event.count * STEP',
  );
  const folder = projectWith({ 'game.js': `import { STEP } from './step.js';\n${source}` });
  const setStep = (step) => writeFileSync(join(folder, 'step.js'), `export const STEP = ${step};`);
  setStep(0.5);
  const server = await ownServer(['--no-rate-limit', '--load', join(folder, 'game.js')]);
  const { table, clients } = await seat(server, 'tally');
  await playMoves(clients, Array(36).fill('add 1'));
  const database = await openSqlite(join(server.folder, 'tables.sqlite'));
  await expect.poll(() => database.read('SELECT 1 FROM spieltisch_snapshots')).toHaveLength(1);
  setStep(0.25);
  await server.kill();
  await database.close();
  await server.start();
  expect((await attending(server, { table })).status.seen).toEqual({ sum: 9 });
});
