import { expect, test } from 'vitest';
import { attending, Client, DUEL, playMoves, seat } from './client.ts';
import { stopDate } from './time.ts';

/** `startServers` gives local servers on one database. */
export function testRacesAndRestarts(startServers) {
  test('of two joins for one seat, and of two moves for one version, exactly one wins', async () => {
    const servers = await startServers();
    const [left, right] = await Promise.all(
      [servers[0], servers.at(-1)].map((server) => Client.connect(server)),
    );
    for (let round = 0; round < 15; round++) {
      const { table, token } = await left.ask('create', { game: 'chess', setup: DUEL });
      await Promise.all([left, right].map((client) => client.ask('attend', { table, token })));
      const joins = await Promise.all(
        [left, right].map((client, index) =>
          client.outcome('join', { table, name: `Guest ${index}` }),
        ),
      );
      expect(joins.toSorted()).toEqual(['ok', 'tableFull']);

      const moves = await Promise.all([left.play('e4'), right.play('d4')]);
      expect(moves.toSorted()).toEqual(['ok', 'stale']);
      for (const client of [left, right]) {
        expect(await client.until(({ version }) => version === 1)).toMatchObject({
          players: ['Ann', `Guest ${joins.indexOf('ok')}`],
          seen: { lastMove: { san: ['e4', 'd4'][moves.indexOf('ok')] } },
        });
      }
    }
  });

  test('a flag falls, and a computer’s turn is taken, although they came due with no server running', async () => {
    const passTime = stopDate();
    const servers = await startServers();
    const long = await seat(servers, 'chess', { clock: { minutes: 10 } });
    const short = await seat(servers, 'chess', { clock: { minutes: 0.03 } });
    const players = [{ name: 'Ann' }, { name: 'Bot', bot: 'easy' }];
    // For a screen the computer takes more than half a second.
    const versus = await seat(servers, 'chess', { players }, { screen: true });
    await Promise.all([long, short, versus].map(({ clients }) => playMoves(clients, ['e4'])));
    await Promise.all(servers.map((server) => server.stop()));
    passTime(3000);
    await Promise.all(servers.map((server) => server.start()));

    const [flagged, running, answered] = await Promise.all(
      [short, long, versus].map(({ table }) => attending(servers.at(-1), { table })),
    );
    expect(flagged.status).toMatchObject({
      over: true,
      clocks: [1800, 0],
      seen: { ending: 'timeout', result: '1-0' },
    });
    const [, token] = short.tokens;
    const { status } = await attending(servers[0], { table: short.table, token });
    expect(status).toMatchObject({ version: 2, ownVersion: 0 });
    expect(running.status.clocks[0]).toBe(600_000);
    expect(running.status.clocks[1]).toBe(597_000);
    expect(await answered.until(({ version }) => version > 1)).toMatchObject({
      version: 2,
      toMove: 0,
    });
  });
}
