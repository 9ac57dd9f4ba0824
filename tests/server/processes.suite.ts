import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { attending, pickMove, seat, seededRandom } from './client.ts';
import { ownServer } from './fixtures.ts';
import { ServerProcess } from './process.ts';

const KILLS = 3;
const RECONNECT_MS = 100;

/** Plays one seat to the end through any of the servers, and notes each move that was acknowledged. */
async function playThrough(servers, payload, random, acknowledged, isTimeToEnd) {
  for (;;) {
    const client = await attending(servers[random(servers.length)], payload).catch(() =>
      sleep(RECONNECT_MS),
    );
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

/** `fresh` makes an empty database, as for `testStore`, with the `flags` that start a server on it. */
export function testProcesses(fresh, serverCount) {
  test('after kill -9 at random moments, every acknowledged move is there, once and in its place', async () => {
    const flags = ['--no-rate-limit', ...(await fresh()).flags];
    const servers = await Promise.all(Array.from({ length: serverCount }, () => ownServer(flags)));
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
    for (let kills = 0; kills < KILLS; kills++) {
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
      expect(save.moves.length - acknowledged.length).toBeLessThanOrEqual(2 * KILLS);
    }
  });

  test('a database is set up once when several servers start on it at the same moment', async () => {
    const database = await fresh();
    const servers = Array.from({ length: 4 }, () => new ServerProcess(database.flags));
    onTestFinished(() => Promise.all(servers.map((server) => server.remove())));
    await Promise.all(servers.map((server) => server.start()));
    expect(await Promise.all(servers.map((server) => server.health()))).toEqual([
      200, 200, 200, 200,
    ]);
    const opened = await database.open();
    onTestFinished(() => opened.close());
    expect(await opened.read('SELECT version FROM spieltisch_schema')).toEqual([{ version: 3 }]);
  });
}
