import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { attending, Client, DUEL, pickMove, playMoves, seat, seededRandom } from './client.ts';

/** Plays one seat to the end through any of the servers, and notes each move that was acknowledged. */
async function playThrough(servers, payload, random, acknowledged, isTimeToEnd) {
  for (;;) {
    const client = await attending(servers[random(servers.length)], payload).catch(() => sleep(30));
    if (!client) continue;
    try {
      for (;;) {
        const status = await client.until(
          ({ over, toMove, seats }) => over || seats.includes(toMove),
        );
        if (status.over)
          return (await client.ask('save')).save ?? (await Promise.reject(new Error('No save')));
        const move = pickMove(status, random, isTimeToEnd() ? 0 : Infinity);
        const { version } = await client.ask('play', { move, version: status.version });
        if (version !== undefined) acknowledged.push([version, move]);
        await client.until((now) => now.version > status.version);
        if (!isTimeToEnd()) await sleep(random(40));
      }
    } catch {
      // Its server was killed.
    } finally {
      client.close();
    }
  }
}

/** `startServers` gives running servers on one database. The first is the one that gets killed. */
export function testSurvival(startServers) {
  test('after kill -9 at random moments, every acknowledged move is there, once and in its place', async () => {
    const servers = await startServers();
    const random = seededRandom(14);
    const games = ['kartentreppe', 'blackjack', 'chess', 'kartentreppe', 'blackjack', 'chess'];
    const tables = await Promise.all(games.map((game) => seat(servers, game)));
    for (const client of tables.flatMap(({ clients }) => clients)) client.close();
    let isTimeToEnd = false;
    const playing = tables.map(async ({ table, tokens }) => {
      const acknowledged = [];
      const [save] = await Promise.all(
        tokens.map((token) =>
          playThrough(servers, { table, token }, random, acknowledged, () => isTimeToEnd),
        ),
      );
      return { save, acknowledged };
    });
    for (let kills = 0; kills < 5; kills++) {
      await sleep(150 + random(300));
      await servers[0].restart();
    }
    isTimeToEnd = true;

    for (const { save, acknowledged } of await Promise.all(playing)) {
      const stored = acknowledged.map(([version]) => [
        version,
        save.moves[version - 1].replace(/ seat \d$/, ''),
      ]);
      expect(stored).toEqual(acknowledged);
      expect(new Set(acknowledged.map(([version]) => version)).size).toBe(acknowledged.length);
      // Only a move whose answer died with the server is stored without one.
      expect(save.moves.length - acknowledged.length).toBeLessThanOrEqual(2 * 5);
    }
  });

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
    const servers = await startServers();
    const long = await seat(servers, 'chess', { clock: { minutes: 10 } });
    const short = await seat(servers, 'chess', { clock: { minutes: 0.03 } });
    const players = [{ name: 'Ann' }, { name: 'Bot', bot: 'easy' }];
    // For a screen the computer takes more than half a second.
    const versus = await seat(servers, 'chess', { players }, { screen: true });
    await Promise.all([long, short, versus].map(({ clients }) => playMoves(clients, ['e4'])));
    await Promise.all(servers.map((server) => server.kill()));
    await sleep(2000);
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
    expect(running.status.clocks[1]).toBeLessThanOrEqual(598_000);
    expect(await answered.until(({ version }) => version > 1)).toMatchObject({
      version: 2,
      toMove: 0,
    });
  });
}
