import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { attending, Client, playMoves, seat } from './client.ts';
import { localServer } from './LocalServer.ts';
import { testRacesAndRestarts } from './races.suite.ts';
import { emptySqlite } from './sqlite.ts';
import { testStore } from './store.suite.ts';
import { stopTime } from './time.ts';

const DAY_MS = 86_400_000;

describe('a SQLite database', () => {
  testStore(emptySqlite);

  test('is created with the first table, and holds no token', async () => {
    const server = await localServer();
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
    const server = await localServer();
    const [young, old] = [await seat(server, 'chess'), await seat(server, 'chess')];
    await server.stop();
    const database = await server.open();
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

  test('that two servers share keeps both up to date, with no notice between them', async () => {
    stopTime();
    const first = await localServer();
    const second = await localServer({ open: first.open });
    const { table, tokens, clients } = await seat(first, 'chess');
    const black = await attending(second, { table, token: tokens[1] });
    await playMoves(clients, ['e4']);
    expect(black.status.version).toBe(0);
    await vi.advanceTimersByTimeAsync(3000);
    expect((await black.until(({ version }) => version === 1)).legal).toContain('e5');
  });
});

describe('one server', () => {
  testRacesAndRestarts(async () => [await localServer()]);
});
