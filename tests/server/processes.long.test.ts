import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratch } from '../cli/run.ts';
import { attending, Client, DUEL, playMoves, seat } from './client.ts';
import { ownServer } from './fixtures.ts';
import { localServer } from './LocalServer.ts';
import { modesIn, openToAll } from './modes.ts';
import { testProcesses } from './processes.suite.ts';
import { emptySqlite } from './sqlite.ts';

// What only a real process shows: kills, signals, a full disk and the modes of its files.

const FILE = 'tables.sqlite';
const localOn = (folder) => localServer({ open: () => openSqlite(join(folder, FILE)) });

describe('on SQLite', () => {
  testProcesses(emptySqlite, 1);
});

test('SIGTERM answers the moves under way, tells the clients, and lets them come back by themselves', async () => {
  const own = await ownServer();
  const tables = await Promise.all(Array.from({ length: 10 }, () => seat(own, 'chess')));
  const patient = await Client.connect(own, { reconnection: true, reconnectionDelay: 50 });
  const moves = tables.map(({ clients }) => clients[0].play('e4'));
  await moves[0];
  expect(await own.kill('SIGTERM')).toBe(0);
  const codes = await Promise.all(moves);
  expect(patient.heard).toEqual([['restarting', {}]]);
  await Promise.all([own.start(), once(patient.socket, 'connect')]);
  for (const [index, { table }] of tables.entries()) {
    expect((await patient.ask('attend', { table })).version).toBe(codes[index] === 'ok' ? 1 : 0);
  }
  patient.close();
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  'after %s, even if it is repeated, tables.sqlite alone is the whole database',
  async (signal) => {
    const server = await ownServer();
    const { table, clients } = await seat(server, 'chess');
    await playMoves(clients, ['e4']);
    clients[0].socket.on('restarting', () => server.child.kill(signal));
    // A client that does not answer the farewell keeps the stop from being over at once.
    clients[1].socket.io.engine.transport.ws.pause();
    await server.kill(signal);
    clients[1].close();
    const folder = scratch();
    copyFileSync(join(server.folder, FILE), join(folder, FILE));
    const copy = await localOn(folder);
    expect((await attending(copy, { table })).status.version).toBe(1);
  },
);

test.skipIf(spawnSync('prlimit', ['--version']).error)(
  'a database that cannot grow makes moves unavailable, until there is room again',
  async () => {
    const server = await ownServer();
    const limitFiles = (bytes) =>
      execFileSync('prlimit', ['--pid', String(server.child.pid), `--fsize=${bytes}:`]);
    const { table, clients } = await seat(server, 'chess');
    await playMoves(clients, ['e4']);
    limitFiles(1);
    expect([
      await clients[1].play('e5'),
      await clients[1].outcome('create', { game: 'chess', setup: DUEL }),
    ]).toEqual(['unavailable', 'unavailable']);
    expect(clients.map(({ status }) => status.version)).toEqual([1, 1]);
    expect(await server.health()).toBe(503);
    limitFiles('unlimited');
    expect(await server.health()).toBe(200);
    await playMoves(clients, ['c5']);
    await server.kill();
    const after = await localOn(server.folder);
    expect((await attending(after, { table })).status).toMatchObject({
      version: 2,
      seen: { lastMove: { san: 'c5' } },
    });
  },
);

test('the data folder is its owner’s alone, also where an earlier version left it open', async () => {
  const server = await ownServer();
  await seat(server, 'chess');
  expect(modesIn(server.folder)).toEqual(['700', '600', '600', '600']);
  await server.kill();
  openToAll(server.folder);
  await server.start();
  expect(modesIn(server.folder)).toEqual(['700', '600', '600', '600']);
});

test('a server refuses to start on a database from a newer version', async () => {
  const { open, execute, flags, dump } = emptySqlite();
  await (await open()).close();
  execute('UPDATE spieltisch_schema SET version = 99');
  const before = dump();
  await expect(ownServer(flags)).rejects.toThrow(
    /ended with 1: .*schema 99 and needs a newer version/,
  );
  expect(dump()).toEqual(before);
});
