import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attending, Client, DUEL, playMoves, seat } from './client.ts';
import { ownServer, sharedServer } from './fixtures.ts';

const server = sharedServer();
const count = (items, wanted) => items.filter((item) => item === wanted).length;
const times = (length, task) => Promise.all(Array.from({ length }, task));

describe('a payload', () => {
  test('of any wrong shape gets an error code, and other tables play on', async () => {
    const bystanders = await seat(server, 'chess');
    const {
      table,
      tokens,
      clients: [client],
    } = await seat(server, 'blackjack');
    const valid = {
      create: { game: 'blackjack', setup: DUEL },
      join: { table, name: 'Cy', wait: true },
      attend: { table, token: tokens[0], latest: true },
      play: { move: 'bet 5', version: 7 },
      free: { seat: 1 },
      fill: { seat: 1, level: 'easy' },
      propose: { what: 'next', game: 'hearts', setup: {}, lineup: [], waitSeconds: 60 },
      react: { reaction: 'oops' },
      subscribe: { subscription: { endpoint: 'http://127.0.0.1:1/', keys: {} } },
      cover: { covered: true },
    };
    const anything = fc.oneof(
      fc.jsonValue(),
      fc.string({ unit: 'binary' }),
      fc.uint8Array(),
      fc.constantFrom('__proto__', 'constructor', -1, 1e308),
    );
    const mangled = fc.constantFrom(...Object.entries(valid)).chain(([name, payload]) =>
      fc.tuple(
        fc.constant(name),
        fc.oneof(
          anything,
          fc
            .tuple(fc.constantFrom(...Object.keys(payload)), anything)
            .map(([key, value]) => ({ ...payload, [key]: value })),
        ),
      ),
    );
    const setups = fc
      .tuple(
        fc.constantFrom('kartentreppe', 'blackjack', 'chess'),
        fc.dictionary(
          fc.constantFrom('players', 'rules', 'fen', 'clock', 'first', 'online'),
          anything,
        ),
      )
      .map(([game, setup]) => ['create', { game, setup: { ...DUEL, ...setup } }]);
    const strangers = fc.tuple(
      fc.constantFrom('error', 'toString', '__proto__', 'update', 7, ''),
      anything,
    );
    const codes = new Set();
    for (const [name, payload] of fc.sample(
      fc.oneof({ arbitrary: mangled, weight: 4 }, setups, strangers),
      { seed: 14, numRuns: 1500 },
    )) {
      codes.add(await client.outcome(name, payload));
    }
    const sound = ['ok', 'badRequest', 'noSuchTable', 'tableFull', 'notSeated', 'refused', 'stale'];
    expect([...codes].filter((code) => !sound.includes(code))).toEqual([]);
    expect(server.output).not.toMatch(/"level":"error"/);
    await playMoves(bystanders.clients, ['e4', 'e5']);
  });

  test('over 16 kB is refused, and one over 1 MB ends only its own connection', async () => {
    const client = await Client.connect(server);
    const padded = (bytes) =>
      client.outcome('create', { game: 'chess', setup: DUEL, note: 'x'.repeat(bytes) });
    expect([
      await padded(16_000),
      await padded(16_400),
      await padded(900_000),
      await padded(1_100_000),
    ]).toEqual(['ok', 'badRequest', 'badRequest', 'silence']);
    expect(await server.health()).toBe(200);
  });

  test('that is no Socket.IO packet, or nested without end, harms nobody else', async () => {
    for (const text of [
      '2[',
      '2{"a":1}',
      '9',
      `21["play",${'['.repeat(200_000)}${']'.repeat(200_000)}]`,
      '51-["play",{"_placeholder":true,"num":9}]',
    ]) {
      const client = await Client.connect(server);
      client.socket.io.engine.write(text);
      await client.ask('save');
      client.close();
    }
    expect(await server.health()).toBe(200);
  });
});

describe('memory stays bounded', () => {
  test('with a client that never reads', async () => {
    const own = await ownServer();
    const { table, clients } = await seat(own, 'kartentreppe');
    const deaf = await attending(own, { table });
    deaf.socket.io.engine.transport.ws.pause();
    const asksForMore = async () => {
      for (let asked = 0; asked < 500; asked++)
        deaf.socket.emit('attend', { table, screen: true }, () => {});
      return own.metric('spieltisch_connections');
    };
    await expect.poll(asksForMore, { interval: 10 }).toBe(2);
    deaf.close();
    expect(await clients[0].play(clients[0].status.legal[0])).toBe('ok');
  });

  test('with tables that are created and left', async () => {
    const client = await Client.connect(server);
    const before = await server.metric('spieltisch_open_tables');
    const created = await times(600, () =>
      client.ask('create', { game: 'kartentreppe', setup: DUEL }),
    );
    await Promise.all(created.map(({ table }) => client.ask('join', { table, name: 'Ben' })));
    await expect
      .poll(() => server.metric('spieltisch_open_tables'))
      .toBeLessThanOrEqual(before + 200);
    expect((await attending(server, created[0])).status.players).toEqual(['Ann', 'Ben']);
  });
});

describe('the limits', () => {
  const from = (address) => ({ extraHeaders: { 'X-Forwarded-For': `203.0.113.9, ${address}` } });

  test('allow 30 requests a second on a connection', async () => {
    const client = await Client.connect(await ownServer([]));
    const codes = await times(100, () => client.outcome('save'));
    expect([count(codes.slice(0, 30), 'tooFast'), codes.at(-1)]).toEqual([0, 'tooFast']);
    await expect.poll(() => client.outcome('save'), { interval: 200 }).toBe('notSeated');
  });

  test('hold for an address, over all its connections, and let its players keep their seats', async () => {
    const own = await ownServer(['--trust-proxy']);
    const { table, tokens } = await seat(own, 'chess');
    // Each sends fewer than a connection's 30 requests a second.
    const spread = async (length, request, payload) => {
      const clients = await times(length / 25, (_, index) =>
        Client.connect(own, from(`2001:db8::${index + 1}`)),
      );
      return times(length, (_, index) => clients[index % clients.length].outcome(request, payload));
    };
    expect(count(await spread(2025, 'create', { game: 'chess', setup: DUEL }), 'ok')).toBe(2000);
    expect(count(await spread(1025, 'attend', { table: 'BBBBBBBBBB' }), 'noSuchTable')).toBe(1000);
    const barred = await Client.connect(own, from('2001:db8::1'));
    const { error } = await barred.ask('attend', { table, lang: 'de' });
    expect(error.retryAfterMs).toBeGreaterThan(5 * 60_000);
    expect(error.message).toContain(`in ${Math.ceil(error.retryAfterMs / 60_000)} Minuten`);
    const neighbour = await Client.connect(own, from('2001:db8:0:1::1'));
    expect([
      await barred.outcome('attend', { table }),
      await barred.outcome('attend', { table, token: tokens[0] }),
      await neighbour.outcome('attend', { table }),
    ]).toEqual(['tooFast', 'ok', 'ok']);
  });

  test('allow an address 1,000 connections, whatever its headers claim', async () => {
    const own = await ownServer([]);
    const connect = (index) => Client.connect(own, from(`192.0.2.${index}`));
    for (let batch = 0; batch < 10; batch++) await times(100, (_, index) => connect(index));
    await expect(connect(200)).rejects.toThrow('websocket error');
  });

  test('are not met by a class of 100 who mistype twice and play five games', async () => {
    const own = await ownServer([]);
    await times(50, async () => {
      const { table: first, tokens, clients } = await seat(own, 'chess');
      let table = first;
      for (const client of [...clients, ...clients])
        expect(await client.outcome('attend', { table: 'BBBBBBBBBB' })).toBe('noSuchTable');
      for (let game = 0; game < 5; game++) {
        for (const [index, client] of clients.entries())
          expect(await client.outcome('attend', { table, token: tokens[index] })).toBe('ok');
        expect(await clients[0].play('resign')).toBe('ok');
        for (const client of clients)
          expect(await client.outcome('propose', { what: 'rematch' })).toBe('ok');
        ({ next: table } = await clients[0].until(({ next }) => next));
      }
    });
  });

  test('refuse a browser from a foreign origin', async () => {
    const own = await ownServer(['--public-url', 'https://cards.example/play']);
    const isLetIn = (Origin) =>
      Client.connect(own, { extraHeaders: { Origin } }).then(
        () => true,
        () => false,
      );
    const origins = [
      own.url.slice(0, -1),
      'https://cards.example',
      'https://other.example',
      'http://127.0.0.1:1',
      'null',
    ];
    expect(await Promise.all(origins.map(isLetIn))).toEqual([true, true, false, false, false]);
    expect(await (await fetch(`${own.url}server.json`)).json()).toEqual({
      address: 'https://cards.example/play/',
    });
  });
});

test('a pong that nobody has asked for earns no time on the clock', async () => {
  const { clients } = await seat(server, 'chess', { clock: { minutes: 10 } });
  await playMoves(clients, ['e4']);
  await sleep(600);
  clients[1].socket.io.engine.transport.ws.send('3');
  await playMoves(clients, ['e5']);
  expect(clients[1].status.clocks[1]).toBeLessThanOrEqual(600_000 - 600);
});

test('SIGTERM answers the moves under way, tells the clients, and lets them come back by themselves', async () => {
  const own = await ownServer();
  const tables = await times(10, () => seat(own, 'chess'));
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

test('the log is lines of JSON, and the metrics count requests by their outcome', async () => {
  const own = await ownServer();
  const { table, clients } = await seat(own, 'chess');
  await clients[1].play('e4');
  const lines = own.output.split('\n').filter((line) => line.startsWith('{'));
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: 'info', msg: 'table created', table, game: 'chess' }),
  );
  const names = [
    'request_seconds_count{request="play",outcome="refused"}',
    'open_tables',
    'connections',
  ];
  expect(await Promise.all(names.map((name) => own.metric(`spieltisch_${name}`)))).toEqual([
    1, 1, 2,
  ]);
});
