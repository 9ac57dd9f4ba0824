import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { describe, expect, test } from 'vitest';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratch } from '../cli/run.ts';
import { attending, Client, DUEL, playMoves, seat } from './client.ts';
import { ownServer } from './fixtures.ts';
import { testStore } from './store.suite.ts';
import { testSurvival } from './survival.suite.ts';

const FILE = 'tables.sqlite';
const DAY_MS = 86_400_000;

function dumpOf(path) {
  const file = new Libsql(path, { readonly: true });
  const tables = ['sqlite_master', 'spieltisch_schema', 'spieltisch_records'];
  const rows = tables.map((name) => file.prepare(`SELECT * FROM ${name}`).all());
  file.close();
  return rows;
}

describe('a SQLite database', () => {
  testStore(async () => {
    const path = join(scratch(), FILE);
    // With a file there, a server sets it up as it starts.
    writeFileSync(path, '');
    return {
      open: () => openSqlite(path),
      flags: ['--data', join(path, '..')],
      dump: () => dumpOf(path),
      execute: (sql) => new Libsql(path, { timeout: 30_000 }).exec(sql),
    };
  });

  test('is created with the first table, and holds no token', async () => {
    const server = await ownServer();
    const client = await Client.connect(server);
    expect([
      await server.health(),
      await client.outcome('attend', { table: 'BBBBBBBBBB' }),
    ]).toEqual([200, 'noSuchTable']);
    expect(readdirSync(server.folder)).toEqual([]);
    const { tokens } = await seat(server, 'chess');
    const bytes = readdirSync(server.folder)
      .map((name) => readFileSync(join(server.folder, name), 'latin1'))
      .join();
    expect(['Guest 1', ...tokens].map((text) => bytes.includes(text))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('loses a table 30 days after its last move', async () => {
    const server = await ownServer();
    const [young, old] = [await seat(server, 'chess'), await seat(server, 'chess')];
    await server.kill();
    const database = await openSqlite(join(server.folder, FILE));
    const age = 'UPDATE spieltisch_records SET written_at = written_at - $2 WHERE table_id = $1';
    await database.write(age, [young.table, 29.9 * DAY_MS]);
    await database.write(age, [old.table, 30.1 * DAY_MS]);
    await server.start();
    const client = await Client.connect(server);
    expect([
      await client.outcome('attend', { table: young.table }),
      await client.outcome('attend', { table: old.table }),
    ]).toEqual(['ok', 'noSuchTable']);
    await expect
      .poll(() => database.read('SELECT DISTINCT table_id FROM spieltisch_records'))
      .toEqual([{ table_id: young.table }]);
    await database.close();
  });

  test('with a table at the limit of 100,000 moves lets it end, be saved and be played again', async () => {
    const server = await ownServer(['--no-rate-limit', '--load', 'tests/games/tally.js']);
    const [nearly, full] = [await seat(server, 'tally'), await seat(server, 'tally')];
    await server.kill();
    const database = await openSqlite(join(server.folder, FILE));
    // As the last release would have written them, which never marked such a game as over.
    const fill = `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < $2)
      INSERT INTO spieltisch_records (table_id, number, written_at, body) SELECT $1, n + 1, $3, $4 FROM numbers`;
    const body = JSON.stringify({ type: 'moved', moves: ['think 2'], isOver: false });
    await database.write(fill, [nearly.table, 99_999, Date.now(), body]);
    await database.write(fill, [full.table, 100_000, Date.now(), body]);
    await database.close();
    await server.start();

    const mover = await attending(server, { table: nearly.table, token: nearly.tokens[0] });
    expect([mover.status.over, await mover.play('add 1')]).toEqual([false, 'ok']);
    for (const { table, tokens } of [nearly, full]) {
      const client = await attending(server, { table, token: tokens[1], screen: true });
      expect(client.status).toMatchObject({
        over: true,
        standing: { ranks: [1, 1] },
        mayPropose: 'rematch',
      });
      expect(JSON.stringify(client.status).length).toBeLessThan(5000);
      expect((await client.ask('save')).save.moves).toHaveLength(100_000);
    }
  });

  test.skipIf(spawnSync('prlimit', ['--version']).error)(
    'that cannot grow makes moves unavailable, until there is room again',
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
      await server.restart();
      expect((await attending(server, { table })).status).toMatchObject({
        version: 2,
        seen: { lastMove: { san: 'c5' } },
      });
    },
  );

  test('that two servers share keeps both up to date, with no notice between them', async () => {
    const first = await ownServer();
    const second = await ownServer(['--data', first.folder]);
    const { clients } = await seat([first, second], 'chess');
    await playMoves(clients, ['e4']);
    expect(clients[1].status).toMatchObject({ version: 1, legal: expect.arrayContaining(['e5']) });
  });
});

describe('one server', () => {
  testSurvival(async () => [await ownServer()]);
});
