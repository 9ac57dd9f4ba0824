import { UnknownOutcome, type Database } from './database.ts';

/** One of a table's records, with the time at which it was written. */
export interface StoredRecord {
  readonly at: number;
  readonly body: string;
}

/** What the database has to know of a record without reading it. */
export interface NewRecord extends StoredRecord {
  /** When a slow game has to move by itself, unless another record follows. */
  readonly dueAt?: number;
  /** The table to which it leads on. */
  readonly next?: string;
}

/** Where a table's records end. The time tells a lost record from one that took its number. */
export interface End {
  readonly length: number;
  /** When the last was written. */
  readonly at: number;
}

/** A table as it was after one of its records. It only saves a replay. */
export interface StoredSnapshot {
  readonly digest: string;
  readonly body: string;
}

/** The most records that one query reads. */
export const PAGE = 200;

export const NO_RECORDS: End = { length: 0, at: 0 };

/** A record needs the one that it follows, so nothing is added after one that was lost or deleted. */
const APPEND = `
  INSERT INTO spieltisch_records (table_id, number, written_at, body, due_at, next_table)
  SELECT $1, CAST($2 AS integer), CAST($3 AS bigint), $4, CAST($6 AS bigint), CAST($7 AS text)
  WHERE $2 = 0 OR EXISTS (
    SELECT 1 FROM spieltisch_records WHERE table_id = $1 AND number = $2 - 1 AND written_at = $5
  )
  ON CONFLICT DO NOTHING`;

const READ = `
  SELECT written_at, body FROM spieltisch_records
  WHERE table_id = $1 AND number >= $2 ORDER BY number LIMIT $3`;

const READ_SNAPSHOT = 'SELECT digest, body FROM spieltisch_snapshots WHERE table_id = $1';

const WRITE_SNAPSHOT = `
  INSERT INTO spieltisch_snapshots (table_id, digest, body) VALUES ($1, $2, $3)
  ON CONFLICT (table_id) DO UPDATE SET digest = excluded.digest, body = excluded.body`;

const LATEST_TABLE = `
  WITH RECURSIVE evening (id, games) AS (
    SELECT CAST($1 AS text), 0
    UNION ALL
    SELECT next_table, games + 1 FROM evening
    JOIN spieltisch_records ON table_id = id AND next_table IS NOT NULL
  )
  SELECT id FROM evening ORDER BY games DESC LIMIT 1`;

const DUE_TABLES = `
  SELECT table_id FROM spieltisch_records AS due WHERE due_at <= $1 AND NOT EXISTS (
    SELECT 1 FROM spieltisch_records WHERE table_id = due.table_id AND number = due.number + 1
  )`;

/** What these hold for a table goes with it. */
const DEPENDANTS = ['spieltisch_snapshots', 'spieltisch_subscriptions', 'spieltisch_told'];

const deleteOrphans = (name: string): string => `
  DELETE FROM ${name} WHERE NOT EXISTS (
    SELECT 1 FROM spieltisch_records WHERE table_id = ${name}.table_id AND number = 0
  )`;

/** A table stays while the one that it leads to is there, so an evening goes from its end. */
const DELETE_IDLE = `
  DELETE FROM spieltisch_records WHERE table_id IN (
    SELECT first.table_id FROM spieltisch_records AS first
    JOIN spieltisch_records AS last ON last.table_id = first.table_id
      AND last.number = (SELECT max(number) FROM spieltisch_records WHERE table_id = first.table_id)
    WHERE first.number = 0 AND first.written_at < $1 AND coalesce(last.due_at, last.written_at) < $1
      AND NOT EXISTS (SELECT 1 FROM spieltisch_records WHERE table_id = last.next_table AND number = 0)
    LIMIT 100
  )`;

/** The tables, each a list of records. Only its number's unique key orders two servers' writes. */
export class Store {
  readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  /** False unless the table still has that end. After `NO_RECORDS`, it creates the table. */
  async append(table: string, end: End, record: NewRecord): Promise<boolean> {
    try {
      return await this.#insert(table, end, record);
    } catch (error) {
      if (!(error instanceof UnknownOutcome)) throw error;
      return this.#settle(table, end, record).catch(() => Promise.reject(error));
    }
  }

  async read(table: string, from: number, most = PAGE): Promise<StoredRecord[]> {
    const rows = await this.database.read(READ, [table, from, most]);
    return rows.map((row) => ({ at: Number(row.written_at), body: String(row.body) }));
  }

  async readSnapshot(table: string): Promise<StoredSnapshot | undefined> {
    const [row] = await this.database.read(READ_SNAPSHOT, [table]);
    return row && { digest: String(row.digest), body: String(row.body) };
  }

  async writeSnapshot(table: string, { digest, body }: StoredSnapshot): Promise<void> {
    await this.database.write(WRITE_SNAPSHOT, [table, digest, body]);
  }

  async ends(tables: readonly string[]): Promise<Map<string, End>> {
    const list = tables.map((_, index) => `($${index + 1})`).join();
    const rows = await this.database.read(
      `WITH wanted (id) AS (VALUES ${list})
       SELECT id, number + 1 AS length, written_at FROM wanted
       LEFT JOIN spieltisch_records ON table_id = id
         AND number = (SELECT max(number) FROM spieltisch_records WHERE table_id = id)`,
      tables,
    );
    return new Map(
      rows.map(({ id, length, written_at }) => [
        String(id),
        length === null ? NO_RECORDS : { length: Number(length), at: Number(written_at) },
      ]),
    );
  }

  /** Where an evening has got to, given any of its tables. */
  async latestTable(table: string): Promise<string> {
    const [row] = await this.database.read(LATEST_TABLE, [table]);
    return row ? String(row.id) : table;
  }

  async dueTables(time: number): Promise<string[]> {
    return (await this.database.read(DUE_TABLES, [time])).map((row) => String(row.table_id));
  }

  /** Deletes the tables with no record and no running clock since then, a few at a time, so that play goes on meanwhile. */
  async deleteIdleSince(time: number): Promise<void> {
    // Asked first, since even a write that changes nothing would create SQLite's file.
    const hasAny = 'SELECT 1 FROM spieltisch_records WHERE number = 0 AND written_at < $1 LIMIT 1';
    if ((await this.database.read(hasAny, [time])).length === 0) return;
    while ((await this.database.write(DELETE_IDLE, [time])) > 0);
    for (const name of DEPENDANTS) await this.database.write(deleteOrphans(name), []);
  }

  async #insert(table: string, end: End, record: NewRecord): Promise<boolean> {
    const { at, body, dueAt = null, next = null } = record;
    const values = [table, end.length, at, body, end.at, dueAt, next];
    return (await this.database.write(APPEND, values)) === 1;
  }

  /** A second insert waits for the first. After it the record is there, or another in its place. */
  async #settle(table: string, end: End, record: NewRecord): Promise<boolean> {
    if (await this.#insert(table, end, record)) return true;
    const [found] = await this.read(table, end.length, 1);
    return found?.at === record.at && found.body === record.body;
  }
}
