import { Client as Session } from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { attending, playMoves, seat } from '../server/client.ts';
import { ownServer } from '../server/fixtures.ts';
import { Cluster } from './cluster.ts';

const cluster = new Cluster();
beforeAll(() => cluster.create());
afterAll(() => cluster.remove());

const GATE = 7;
const OTHERS = 'pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()';

/** A game of chess before its first move, and an operator's session on its database. */
async function table() {
  const url = await cluster.database();
  const server = await ownServer(['--database', url, '--no-rate-limit']);
  const seated = await seat(server, 'chess');
  const operator = new Session(url);
  await operator.connect();
  onTestFinished(() => operator.end());
  const count = async (rows) => (await operator.query(`SELECT 1 FROM ${rows}`)).rowCount;
  return { ...seated, server, operator, count };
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

describe('when PostgreSQL is later than the timeout', () => {
  const e4 = { move: 'e4', version: 0 };

  test('with an insert, the move is not made, now or later', async () => {
    const { clients, operator } = await table();
    const letGo = await holdUp(operator, 'insert');
    expect((await clients[0].ask('play', e4)).error).toEqual({
      code: 'unavailable',
      message: expect.stringMatching(/not made/),
    });
    await letGo();
    await playMoves(clients, ['d4']);
    expect(clients[1].status).toMatchObject({ version: 1, seen: { lastMove: { san: 'd4' } } });
  });

  test('with a commit, the server finds out that the move is made', async () => {
    const { clients, operator, count } = await table();
    const letGo = await holdUp(operator, 'commit');
    const answer = clients[0].ask('play', e4);
    await expect.poll(() => count(`${OTHERS} AND wait_event = 'transactionid'`)).toBe(1);
    await letGo();
    expect(await answer).toEqual({ version: 1 });
  });

  test('with a commit, and stays so, the server says that it cannot tell', async () => {
    const { clients, operator } = await table();
    const letGo = await holdUp(operator, 'commit');
    const uncertain = {
      code: 'unavailable',
      uncertain: true,
      message: expect.stringMatching(/cannot tell/),
    };
    expect((await clients[0].ask('play', e4)).error).toEqual(uncertain);
    expect((await clients[0].ask('play', e4)).error).toEqual(uncertain);
    await letGo();
    expect(await clients[0].outcome('play', e4)).toBe('stale');
    expect(await clients[0].until(({ version }) => version > 0)).toMatchObject({ ownVersion: 1 });
  });
});

test('a database that turns read-only fails the health check, until it takes writes again', async () => {
  const { table: id, clients, server, operator } = await table();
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
