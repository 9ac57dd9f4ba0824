import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Pool, type ClientConfig } from 'pg';
import { UnknownOutcome, type Database, type Value } from './database.ts';
import { migrate } from './schema.ts';

const CHANNEL = 'spieltisch';
/** Any number will do that no other program on the database locks. */
const MIGRATION_LOCK = 0x53_70_69_65;
/** A database that takes longer counts as away. */
const TIMEOUT_MS = 4000;
const RETRY_MS = 1000;

/** PostgreSQL gives up on a write when this server does, so that it holds no lock for nobody. */
const BEGIN = `BEGIN;
  SET LOCAL statement_timeout = ${TIMEOUT_MS};
  SET LOCAL idle_in_transaction_session_timeout = ${TIMEOUT_MS}`;
/** It changes nothing, but a standby or a read-only database refuses it. */
const TEST_WRITE = 'UPDATE spieltisch_schema SET version = version WHERE false';

function ignore(): void {}

async function prepareSchema(config: ClientConfig): Promise<void> {
  // Another server's migration may take its time.
  const client = new Client({ ...config, query_timeout: undefined }).on('error', ignore);
  try {
    await client.connect();
    await client.query('BEGIN');
    await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    await migrate(async (sql, values = []) => (await client.query(sql, [...values])).rows);
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}

/** Listens on a connection of its own, and on a new one whenever that ends. */
async function listen(
  config: ClientConfig,
  receive: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    const client = new Client(config).on('notification', ({ payload = '' }) => receive(payload));
    const end = (): void => void client.end().catch(ignore);
    signal.addEventListener('abort', end);
    await new Promise((resolve) => {
      client.on('error', resolve).on('end', () => resolve(undefined));
      client
        .connect()
        .then(() => client.query(`LISTEN ${CHANNEL}`))
        .catch(resolve);
    });
    signal.removeEventListener('abort', end);
    end();
    await sleep(RETRY_MS, undefined, { signal }).catch(ignore);
  }
}

/**
 * A timeout does not call a statement back, and on its own it would commit however late. In a
 * transaction it counts only if it was answered in time, which leaves doubt about the commit alone.
 */
async function write(pool: Pool, sql: string, values: readonly Value[]): Promise<number> {
  const client = await pool.connect();
  try {
    await client.query(BEGIN);
    const { rowCount } = await client.query(sql, [...values]);
    await client.query('COMMIT').catch((cause: unknown) => {
      throw new UnknownOutcome('The commit was not confirmed', { cause });
    });
    client.release();
    return rowCount ?? 0;
  } catch (error) {
    // Ending the connection rolls back, and the next one may reach a new primary.
    client.release(true);
    throw error;
  }
}

export async function openPostgres(connectionString: string): Promise<Database> {
  const config = {
    connectionString,
    application_name: 'spieltisch',
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    keepAlive: true,
  };
  await prepareSchema(config);
  // An idle connection that is lost leaves the pool by itself. One in use fails its query.
  const pool = new Pool(config).on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));
  const closing = new AbortController();
  return {
    read: async (sql, values = []) => (await pool.query(sql, [...values])).rows,
    write: (sql, values) => write(pool, sql, values),
    check: () => pool.query(TEST_WRITE).then(ignore),
    // Apart from the write: in its transaction, NOTIFY would make all commits wait for each other.
    notify: (text) => void pool.query('SELECT pg_notify($1, $2)', [CHANNEL, text]).catch(ignore),
    onNotice: (receive) => void listen(config, receive, closing.signal),
    close() {
      closing.abort();
      return pool.end();
    },
  };
}
