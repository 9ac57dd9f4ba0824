import type { Query } from './database.ts';

/** Each entry leads from one version to the next. A released entry is never changed. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `CREATE TABLE spieltisch_records (
      table_id text NOT NULL,
      number integer NOT NULL,
      written_at bigint NOT NULL,
      body text NOT NULL,
      PRIMARY KEY (table_id, number)
    )`,
    'CREATE INDEX spieltisch_tables ON spieltisch_records (written_at) WHERE number = 0',
  ],
  [
    `CREATE TABLE spieltisch_snapshots (
      table_id text PRIMARY KEY,
      digest text NOT NULL,
      body text NOT NULL
    )`,
  ],
  [
    'ALTER TABLE spieltisch_records ADD COLUMN due_at bigint',
    'ALTER TABLE spieltisch_records ADD COLUMN next_table text',
    // A key has a fixed length, so the id is always at the same place.
    `UPDATE spieltisch_records SET next_table = substr(body, 80, 10)
      WHERE body LIKE '{"type":"continue","key":"%'`,
    'CREATE INDEX spieltisch_due ON spieltisch_records (due_at) WHERE due_at IS NOT NULL',
    'CREATE INDEX spieltisch_next ON spieltisch_records (table_id) WHERE next_table IS NOT NULL',
    'CREATE TABLE spieltisch_secrets (name text PRIMARY KEY, body text NOT NULL)',
    `CREATE TABLE spieltisch_subscriptions (
      table_id text NOT NULL,
      device text NOT NULL,
      endpoint text NOT NULL,
      written_at bigint NOT NULL,
      body text NOT NULL,
      PRIMARY KEY (table_id, device, endpoint)
    )`,
    `CREATE TABLE spieltisch_told (
      table_id text NOT NULL,
      device text NOT NULL,
      news text NOT NULL,
      PRIMARY KEY (table_id, device, news)
    )`,
  ],
];

export const SCHEMA_VERSION = MIGRATIONS.length;

export class NewerSchema extends Error {
  readonly version: number;

  constructor(version: number) {
    super(`The database has schema ${version}, and this server knows ${SCHEMA_VERSION}`);
    this.version = version;
  }
}

/** Call it inside a transaction that no other server can enter. */
export async function migrate(query: Query): Promise<void> {
  await query('CREATE TABLE IF NOT EXISTS spieltisch_schema (version integer NOT NULL)');
  const [row] = await query('SELECT max(version) AS version FROM spieltisch_schema');
  const found = Number(row?.version ?? 0);
  if (found > SCHEMA_VERSION) throw new NewerSchema(found);
  if (found === SCHEMA_VERSION) return;
  for (const statement of MIGRATIONS.slice(found).flat()) await query(statement);
  await query('DELETE FROM spieltisch_schema');
  await query('INSERT INTO spieltisch_schema (version) VALUES ($1)', [SCHEMA_VERSION]);
}
