import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { attending, pickMove, playMoves, seat, seededRandom } from '../server/client.ts';
import { localServer } from '../server/LocalServer.ts';
import { testProcesses } from '../server/processes.suite.ts';
import { testRacesAndRestarts } from '../server/races.suite.ts';
import { testStore } from '../server/store.suite.ts';
import { Cluster } from './cluster.ts';
import { testFaults } from './faults.suite.ts';

const cluster = new Cluster({ fsync: false });
beforeAll(() => cluster.create());
afterAll(() => cluster.remove());

async function emptyDatabase() {
  const url = await cluster.database();
  // The dump's own key is new each time.
  const dump = () => cluster.run('pg_dump', url).replaceAll(/^\\(?:un)?restrict .*$/gm, '');
  const execute = (sql) => cluster.run('psql', url, '--command', sql);
  return { open: () => openPostgres(url), flags: ['--database', url], dump, execute };
}

async function twoServers(databaseOptions) {
  const url = await cluster.database(databaseOptions);
  const open = () => openPostgres(url);
  return Promise.all([localServer({ open }), localServer({ open })]);
}

describe('a PostgreSQL database', () => {
  testStore(emptyDatabase);
});

describe('real processes', () => {
  testProcesses(emptyDatabase, 2);
});

describe('one server', () => {
  testFaults(cluster);
});

describe('two servers', () => {
  testRacesAndRestarts(() => twoServers());

  test('show who is connected to the other, and carry a reaction, a takeback and a rematch across', async () => {
    const servers = await twoServers();
    const { clients, tokens } = await seat(servers, 'chess');
    await Promise.all(clients.map((client) => client.until(({ present }) => present.length === 2)));
    await clients[0].ask('react', { reaction: 'thanks' });
    await clients[1].until(({ reaction }) => reaction?.what === 'thanks');
    await playMoves(clients, ['f3', 'e5']);
    for (const client of clients) await client.ask('propose', { what: 'takeback' });
    await Promise.all(clients.map((client) => client.until(({ version }) => version === 4)));
    await playMoves(clients, ['f3', 'e5', 'g4', 'Qh4#']);
    await Promise.all(clients.map((client) => client.ask('propose', { what: 'rematch' })));
    const [first, second] = await Promise.all(
      clients.map((client) => client.until(({ next }) => next)),
    );
    expect(first.next).toBe(second.next);
    expect(
      (await attending(servers[1], { table: first.next, token: tokens[0] })).status.seats,
    ).toEqual([1]);
    clients[1].close();
    await clients[0].until(({ present }) => present.length === 1);
  });

  test('make a computer’s move once, although both think', async () => {
    const players = [{ name: 'Ann' }, { name: 'Bot', bot: 'easy' }, { open: true }];
    const { clients } = await seat(await twoServers(), 'blackjack', { players });
    const statuses = await Promise.all(
      clients.map((client) => client.until(({ version }) => version > 0)),
    );
    await playMoves(clients, ['bet 1']);
    expect(
      [...statuses, ...clients.map(({ status }) => status)].map(({ version }) => version),
    ).toEqual([1, 1, 2, 2]);
  });

  test('say `unavailable` while the database is away, again and again, and then play on', async () => {
    const servers = await twoServers();
    const { clients } = await seat(servers, 'chess');
    for (const [ply, move] of ['e4', 'e5', 'Nf3'].entries()) {
      const [mover, other] = [clients[ply % 2], clients[1 - (ply % 2)]];
      cluster.stop();
      expect([await mover.play(move), await servers[0].health()]).toEqual(['unavailable', 503]);
      await cluster.start();
      // The other server is not listening again yet, so this move's notice is lost.
      await expect.poll(() => mover.play(move)).toBe('ok');
      expect((await other.until(({ version }) => version > ply)).seen.lastMove.san).toBe(move);
    }
    expect(await Promise.all(servers.map((server) => server.health()))).toEqual([200, 200]);
  });

  test('say `unavailable` while its disk is full, and then play on', async ({ skip }) => {
    const disk = join(cluster.folder, 'small disk');
    mkdirSync(disk);
    const { uid, gid } = statSync(join(cluster.folder, 'data'));
    const mounted = spawnSync('mount', [
      '-t',
      'tmpfs',
      '-o',
      `size=16m,mode=700,uid=${uid},gid=${gid}`,
      'tmpfs',
      disk,
    ]);
    skip(mounted.status !== 0, 'A small disk needs the right to mount one');
    onTestFinished(() => void execFileSync('umount', ['--lazy', disk]));
    await cluster.query(`CREATE TABLESPACE small LOCATION '${disk}'`);
    const { clients } = await seat(await twoServers('TABLESPACE small'), 'blackjack');
    expect(() => writeFileSync(join(disk, 'ballast'), Buffer.alloc(16 * 2 ** 20))).toThrow(
      /ENOSPC/,
    );

    const random = seededRandom(1);
    const playOne = async () => {
      const { toMove, version } = clients[0].status;
      const outcome = await clients[toMove].play(pickMove(clients[toMove].status, random));
      if (outcome === 'ok')
        await Promise.all(clients.map((client) => client.until((now) => now.version > version)));
      return outcome;
    };
    // The records fit into the page that is there, until it is full.
    await expect.poll(playOne, { interval: 1 }).toBe('unavailable');
    rmSync(join(disk, 'ballast'));
    expect([await playOne(), await playOne()]).toEqual(['ok', 'ok']);
  });
});
