import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Limits } from '../../src/server/limits.ts';
import { attending, Client, DUEL, seat } from './client.ts';
import { localServer } from './LocalServer.ts';
import { stopTime } from './time.ts';

const LIMITED = { limitsRates: true };
const count = (items, wanted) => items.filter((item) => item === wanted).length;
const times = (length, task) => Promise.all(Array.from({ length }, task));

function spyOnLimits(method) {
  const spy = vi.spyOn(Limits.prototype, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Counts what the server has just counted so many times more, which is quicker than sending it. */
function repeatLast(spy, length) {
  const [limits, values] = [spy.mock.contexts.at(-1), spy.mock.lastCall];
  return times(length, () => spy.apply(limits, values));
}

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
    const created = await times(220, () =>
      client.ask('create', { game: 'kartentreppe', setup: DUEL }),
    );
    await Promise.all(created.map(({ table }) => client.ask('join', { table, name: 'Ben' })));
    await expect.poll(() => server.metric('spieltisch_open_tables')).toBeLessThanOrEqual(200);
    expect((await attending(server, created[0])).status.players).toEqual(['Ann', 'Ben']);
  });
});

describe('the limits', () => {
  beforeEach(() => stopTime());

  const from = (address) => ({ extraHeaders: { 'X-Forwarded-For': `203.0.113.9, ${address}` } });

  test('allow 30 requests a second on a connection', async () => {
    const client = await Client.connect(await localServer(LIMITED));
    const codes = await times(100, () => client.outcome('save'));
    expect([count(codes, 'notSeated'), count(codes, 'tooFast')]).toEqual([30, 70]);
    vi.advanceTimersByTime(1000);
    expect(await client.outcome('save')).toBe('notSeated');
  });

  test('hold for an address, over all its connections, and let its players keep their seats', async () => {
    const own = await localServer({ ...LIMITED, proxies: { trusted: 1, hasPublicUrl: false } });
    const { table, tokens } = await seat(own, 'chess');
    const [first, last] = await times(2, (_, index) =>
      Client.connect(own, from(`2001:db8::${index + 2}`)),
    );
    const counted = spyOnLimits('count');
    async function meetLimit(limit, request, payload) {
      await first.ask(request, payload);
      await repeatLast(counted, limit - 2);
      return [await last.outcome(request, payload), await last.outcome(request, payload)];
    }
    expect(await meetLimit(2000, 'create', { game: 'chess', setup: DUEL })).toEqual([
      'ok',
      'tooFast',
    ]);
    expect(await meetLimit(1000, 'attend', { table: 'BBBBBBBBBB' })).toEqual([
      'noSuchTable',
      'tooFast',
    ]);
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
    const counted = spyOnLimits('countConnection');
    await connect(1);
    await repeatLast(counted, 998);
    await connect(2);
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
