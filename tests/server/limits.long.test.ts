import { describe, expect, test } from 'vitest';
import { attending, Client, DUEL, seat } from './client.ts';
import { localServer } from './LocalServer.ts';

const LIMITED = { limitsRates: true };
const count = (items, wanted) => items.filter((item) => item === wanted).length;
const times = (length, task) => Promise.all(Array.from({ length }, task));

describe('memory stays bounded', () => {
  test('with a client that never reads', async () => {
    const own = await localServer();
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
    const server = await localServer();
    const client = await Client.connect(server);
    const created = await times(300, () =>
      client.ask('create', { game: 'kartentreppe', setup: DUEL }),
    );
    await Promise.all(created.map(({ table }) => client.ask('join', { table, name: 'Ben' })));
    await expect
      .poll(() => server.metric('spieltisch_open_tables'))
      .toBeLessThanOrEqual(200);
    expect((await attending(server, created[0])).status.players).toEqual(['Ann', 'Ben']);
  });
});

describe('the limits', () => {
  const from = (address) => ({ extraHeaders: { 'X-Forwarded-For': `203.0.113.9, ${address}` } });

  test('allow 30 requests a second on a connection', async () => {
    const client = await Client.connect(await localServer(LIMITED));
    const codes = await times(100, () => client.outcome('save'));
    expect([count(codes.slice(0, 30), 'tooFast'), codes.at(-1)]).toEqual([0, 'tooFast']);
    await expect.poll(() => client.outcome('save'), { interval: 200 }).toBe('notSeated');
  });

  test('hold for an address, over all its connections, and let its players keep their seats', async () => {
    const own = await localServer({ ...LIMITED, proxies: { trusted: 1, hasPublicUrl: false } });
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
    const own = await localServer(LIMITED);
    const connect = (index) => Client.connect(own, from(`192.0.2.${index}`));
    for (let batch = 0; batch < 10; batch++) await times(100, (_, index) => connect(index));
    await expect(connect(200)).rejects.toThrow('websocket error');
  });

  test('are not met by a class of 100 who mistype twice and play five games', async () => {
    const own = await localServer(LIMITED);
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
});

