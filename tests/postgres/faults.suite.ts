import { setTimeout as sleep } from 'node:timers/promises';
import { Client as Session } from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { attending, playMoves, seat } from '../server/client.ts';
import { localServer } from '../server/LocalServer.ts';
import { stopTime } from '../server/time.ts';

const TIMEOUT_MS = 4000;
const POLL_MS = 10;
const GATE = 7;
const OTHERS = 'pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()';

/** A game of chess before its first move, and an operator's session on its database. */
async function table(cluster) {
  const url = await cluster.database();
  const server = await localServer({ open: () => openPostgres(url) });
  const seated = await seat(server, 'chess');
  const operator = new Session(url);
  await operator.connect();
  onTestFinished(() => operator.end());
  return { ...seated, server, operator };
}

/** Resolves once so many of the server's statements wait for a lock. */
async function untilWaiting(operator, count) {
  const waiting = `SELECT 1 FROM ${OTHERS} AND wait_event_type = 'Lock'`;
  while ((await operator.query(waiting)).rowCount < count) await sleep(POLL_MS);
}

async function timeOut(operator, waitingCount) {
  await untilWaiting(operator, waitingCount);
  vi.advanceTimersByTime(TIMEOUT_MS);
}

/** Holds up each insert or each commit, until the function that it returns is called. */
async function holdUp(operator, step) {
  const when = step === 'commit' ? 'DEFERRED' : 'IMMEDIATE';
  await operator.query(`
    CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql
      AS 'BEGIN PERFORM pg_advisory_xact_lock(${GATE}); RETURN NULL; END';
    CREATE CONSTRAINT TRIGGER wait AFTER INSERT ON spieltisch_records
      DEFERRABLE INITIALLY ${when} FOR EACH ROW EXECUTE FUNCTION wait();
    SELECT pg_advisory_lock(${GATE})`);
  return () => operator.query(`SELECT pg_advisory_unlock(${GATE})`);
}

const e4 = { move: 'e4', version: 0 };

/** Plays e4 while its insert or its commit is held up, until the server's wait has run out. */
async function playHeldUp(cluster, step) {
  const { clients, operator } = await table(cluster);
  const letGo = await holdUp(operator, step);
  stopTime();
  const answer = clients[0].ask('play', e4);
  await timeOut(operator, 1);
  return { clients, operator, letGo, answer };
}

export function testFaults(cluster) {
  test('an insert that times out makes no move, now or later', async () => {
    const { clients, letGo, answer } = await playHeldUp(cluster, 'insert');
    expect((await answer).error).toEqual({
      code: 'unavailable',
      message: expect.stringMatching(/not made/),
    });
    await letGo();
    await playMoves(clients, ['d4']);
    expect(clients[1].status).toMatchObject({ version: 1, seen: { lastMove: { san: 'd4' } } });
  });

  test('after a commit that times out, the server finds out that the move is made', async () => {
    const { operator, letGo, answer } = await playHeldUp(cluster, 'commit');
    // The server's second insert waits for its first.
    await untilWaiting(operator, 2);
    await letGo();
    expect(await answer).toEqual({ version: 1 });
  });

  test('while such a commit hangs, the server says that it cannot tell', async () => {
    const { clients, operator, letGo, answer: first } = await playHeldUp(cluster, 'commit');
    const uncertain = {
      code: 'unavailable',
      uncertain: true,
      message: expect.stringMatching(/cannot tell/),
    };
    await timeOut(operator, 2);
    expect((await first).error).toEqual(uncertain);
    const second = clients[0].ask('play', e4);
    await timeOut(operator, 3);
    expect((await second).error).toEqual(uncertain);
    await letGo();
    expect(await clients[0].outcome('play', e4)).toBe('stale');
    expect(await clients[0].until(({ version }) => version > 0)).toMatchObject({ ownVersion: 1 });
  });

  test('a database that turns read-only fails the health check, until it takes writes again', async () => {
    const { table: id, clients, server, operator } = await table(cluster);
    await operator.query(
      `ALTER DATABASE ${operator.database} SET default_transaction_read_only = on`,
    );
    await operator.query(`SELECT pg_terminate_backend(pid, 30000) FROM ${OTHERS}`);
    await expect.poll(() => attending(server, { table: id })).toBeDefined();
    expect([await server.health(), await clients[0].play('e4')]).toEqual([503, 'unavailable']);
    await operator.query(`ALTER DATABASE ${operator.database} RESET default_transaction_read_only`);
    await expect.poll(() => server.health()).toBe(200);
    await expect.poll(() => clients[0].play('e4')).toBe('ok');
  });
}
