import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Client, DUEL, playMoves, seat } from './client.ts';
import { sharedLocalServer } from './LocalServer.ts';
import { stopDate } from './time.ts';

const server = sharedLocalServer();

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

test('a pong that nobody has asked for earns no time on the clock', async () => {
  const passTime = stopDate();
  const { clients } = await seat(server, 'chess', { clock: { minutes: 10 } });
  await playMoves(clients, ['e4']);
  passTime(600);
  clients[1].socket.io.engine.transport.ws.send('3');
  await playMoves(clients, ['e5']);
  expect(clients[1].status.clocks[1]).toBe(600_000 - 600);
});
