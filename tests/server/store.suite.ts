import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Subscriptions } from '../../src/server/push/Subscriptions.ts';
import { NewerSchema } from '../../src/server/store/schema.ts';
import { NO_RECORDS, Store } from '../../src/server/store/Store.ts';
import { jsonLines } from '../cli/run.ts';
import { attending, playMoves, seat } from './client.ts';
import { localServer } from './LocalServer.ts';

const record = (body, at = 1000) => ({ at, body });
const end = (length, at = 1000) => ({ length, at });

/** `fresh` makes an empty database: `open` connects to it, `dump` is all it holds, and `execute` runs SQL in it. */
export function testStore(fresh) {
  async function storeOn({ open }) {
    const database = await open();
    onTestFinished(() => database.close());
    return new Store(database);
  }

  test('gives a table’s records back in order, from any number on', async () => {
    const store = await storeOn(await fresh());
    const bodies = ['{"name":"Zoë 🂡 \\u0000"}', "'; DROP TABLE x; -- $1", '3'];
    const time = 1_798_000_000_000;
    for (const [number, body] of bodies.entries())
      await store.append('T', end(number, time + number - 1), record(body, time + number));
    await store.append('other', NO_RECORDS, record('x'));
    expect((await store.read('T', 0)).map(({ body }) => body)).toEqual(bodies);
    expect(await store.read('T', 2)).toEqual([record('3', 1_798_000_000_002)]);
    expect(await store.read('none', 0)).toEqual([]);
    expect(Object.fromEntries(await store.ends(['T', 'none', 'other']))).toEqual({
      T: end(3, 1_798_000_000_002),
      none: end(0, 0),
      other: end(1),
    });
  });

  test('lets exactly one of many writers have a number', async () => {
    const database = await fresh();
    const stores = [await storeOn(database), await storeOn(database)];
    for (const number of [0, 1]) {
      const tries = Array.from({ length: 12 }, (_, index) =>
        stores[index % 2].append('T', end(number), record(String(index))),
      );
      const results = await Promise.all(tries);
      expect(results.filter(Boolean)).toHaveLength(1);
      expect(await stores[1].read('T', number)).toEqual([record(String(results.indexOf(true)))]);
    }
  });

  async function released() {
    const { execute, open } = await fresh();
    execute(readFileSync('tests/released/schema-1.sql', 'utf8'));
    // As if it had just been written, so that no table has expired and no flag has fallen.
    execute(`UPDATE spieltisch_records
      SET written_at = written_at + ${Date.now()} - (SELECT max(written_at) FROM spieltisch_records)`);
    const server = await localServer({ open });
    return { server, seats: jsonLines(readFileSync('tests/released/schema-1.jsonl', 'utf8')) };
  }

  test('of schema 1 leads from an old link over its rematches to the game that is on, and on from there', async () => {
    const { server, seats } = await released();
    const chain = seats.filter(({ status }) => status.next);
    const [ann, ben] = await Promise.all(
      chain
        .slice(0, 2)
        .map(({ table, token }) => attending(server, { table, token, latest: true })),
    );
    expect(ann.status).toMatchObject({ table: chain.at(-1).status.next, over: false, seats: [0] });
    await ben.ask('leave');
    for (const client of [ann, ben]) await client.ask('propose', { what: 'next', game: 'hearts' });
    await ben.ask('attend', { table: chain[1].table, token: chain[1].token, latest: true });
    expect(ben.status).toMatchObject({
      game: 'hearts',
      code: ann.status.table,
      evening: { games: 1 },
    });
  });

  test('keeps an evening’s first table while its last is in use, and then deletes all of it', async () => {
    const database = await fresh();
    const store = await storeOn(database);
    for (const [table, next, at] of [
      ['A', 'B', 1000],
      ['B', 'C', 1000],
      ['C', undefined, 9000],
    ]) {
      await store.append(table, NO_RECORDS, record('first'));
      await store.append(table, end(1), { ...record('last', at), next });
    }
    const subscriptions = new Subscriptions(store.database);
    for (let browser = 0; browser < 7; browser++)
      await subscriptions.add('A', 'key', { endpoint: `e${browser}` });
    await store.deleteIdleSince(5000);
    expect([await store.latestTable('A'), (await subscriptions.at('A')).get('key').length]).toEqual(
      ['C', 5],
    );
    await store.deleteIdleSince(9001);
    expect([await store.read('A', 0), (await subscriptions.at('A')).size]).toEqual([[], 0]);
  });

  test('gives two servers the same push keys, and lets one of them tell a piece of news', async () => {
    const database = await fresh();
    const both = [await storeOn(database), await storeOn(database)].map(
      (store) => new Subscriptions(store.database),
    );
    const [first, second] = await Promise.all(both.map((each) => each.serverKeys()));
    const told = await Promise.all(both.map((each) => each.markTold('T', 'key', 'result')));
    expect([first, told.filter(Boolean)]).toEqual([second, [true]]);
  });

  test('of schema 1 gives each seat its table back, and play goes on', async () => {
    const { server, seats } = await released();
    const clients = await Promise.all(
      seats.map(({ table, token }) => attending(server, { table, token })),
    );
    expect(clients.map(({ status }) => status)).toMatchObject(seats.map(({ status }) => status));
    await playMoves(
      clients.filter(({ status }) => status.clocks),
      ['Nf3'],
    );
  });

  test('leaves no gap, and adds nothing after a record that is gone', async () => {
    const store = await storeOn(await fresh());
    await store.append('T', NO_RECORDS, record('a'));
    expect([
      await store.append('T', end(2), record('c')),
      await store.append('T', end(1, 999), record('b')),
      await store.append('gone', end(1), record('b')),
    ]).toEqual([false, false, false]);
  });

  test('that loses a table’s last record lets play go on from what is stored', async () => {
    const { execute, open } = await fresh();
    const server = await localServer({ open });
    const { table, tokens, clients } = await seat(server, 'chess');
    await playMoves(clients, ['e4', 'e5']);
    execute(`DELETE FROM spieltisch_records WHERE body LIKE '%"e5"%'`);
    expect(await clients[0].play('Nf3')).not.toBe('ok');
    await expect.poll(() => clients.some(({ socket }) => socket.connected)).toBe(false);

    const again = await Promise.all(tokens.map((token) => attending(server, { table, token })));
    await playMoves(again, ['c5']);
    expect(again[0].status).toMatchObject({ version: 2, seen: { lastMove: { san: 'c5' } } });
    execute(`DELETE FROM spieltisch_records WHERE body LIKE '%"c5"%'`);
    expect((await attending(server, { table })).status.version).toBe(1);
  });

  test('changes no result for a snapshot that is damaged, another table’s or ahead of the records', async () => {
    const { execute, open } = await fresh();
    const server = await localServer({ open });
    const store = await storeOn({ open });
    const pawns = (white, black) =>
      'a b c d e f g h'.split(' ').flatMap((file) => [file + white, file + black]);
    const line = [...pawns(3, 6), ...pawns(4, 5), 'Ra2', 'Ra7'];
    const tables = {};
    for (const name of ['sound', 'changed', 'cut', 'swapped', 'ahead', 'other']) {
      const { table, clients } = await seat(server, 'chess');
      await playMoves(clients, name === 'other' ? line.with(30, 'Ke2') : line);
      await expect.poll(() => store.readSnapshot(table)).toBeDefined();
      tables[name] = table;
    }
    await server.stop();
    const alter = async (table, change) =>
      store.writeSnapshot(table, change(await store.readSnapshot(table)));
    await alter(tables.changed, ({ digest, body }) => {
      const bytes = Buffer.from(body, 'base64').toString('latin1').replaceAll('RNBQ', 'QNBQ');
      return { digest, body: Buffer.from(bytes, 'latin1').toString('base64') };
    });
    await alter(tables.cut, ({ digest, body }) => ({ digest, body: body.slice(0, 200) }));
    await store.writeSnapshot(tables.swapped, await store.readSnapshot(tables.other));
    execute(`DELETE FROM spieltisch_records WHERE table_id = '${tables.ahead}' AND number > 3`);
    await server.start();

    const fenAt = async (table) => (await attending(server, { table })).status.seen.fen;
    for (const name of ['sound', 'changed', 'cut', 'swapped'])
      expect(await fenAt(tables[name])).toBe(
        '1nbqkbnr/r7/8/pppppppp/PPPPPPPP/8/R7/1NBQKBNR w Kk - 2 18',
      );
    expect(await fenAt(tables.ahead)).toBe(
      'rnbqkbnr/1ppppppp/p7/8/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2',
    );
  });

  test('deletes the tables whose latest record is old, however many, and no others', async () => {
    const store = await storeOn(await fresh());
    const old = Array.from({ length: 120 }, (_, index) => `old ${index}`);
    await Promise.all(
      [...old, 'played on'].map((id) => store.append(id, NO_RECORDS, record('a', 10))),
    );
    await store.append('old 0', end(1, 10), record('b', 99));
    await store.append('played on', end(1, 10), record('b', 100));
    for (const id of ['old 1', 'played on'])
      await store.writeSnapshot(id, { digest: 'd', body: 'b' });
    await store.deleteIdleSince(100);
    expect(await store.database.read('SELECT table_id FROM spieltisch_snapshots')).toEqual([
      { table_id: 'played on' },
    ]);
    const left = [...(await store.ends([...old, 'played on']))].filter(
      ([, { length }]) => length > 0,
    );
    expect(left).toEqual([['played on', end(2, 100)]]);
  });

  test('from a newer version is refused, and left as it is', async () => {
    const database = await fresh();
    const opened = await database.open();
    await new Store(opened).append('T', NO_RECORDS, record('from the future'));
    await opened.write('UPDATE spieltisch_schema SET version = $1', [99]);
    await opened.close();
    const before = await database.dump();
    await expect(database.open()).rejects.toThrow(NewerSchema);
    expect(await database.dump()).toEqual(before);
  });
}
