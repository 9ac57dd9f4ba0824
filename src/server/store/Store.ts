import { UnknownOutcome, type Database } from './database.ts';

/** One of a table's records, with the time at which it was written. */
export interface StoredRecord {
  readonly at: number;
  readonly body: string;
}

/** Where a table's records end. The time tells a lost record from one that took its number. */
export interface End {
  readonly length: number;
  /** When the last was written. */
  readonly at: number;
}

/** A table as it was after one of its records. It only ever spares a replay. */
export interface StoredSnapshot {
  readonly digest: string;
  readonly body: string;
}

/** The most records that one query reads. */
export const PAGE = 200;

export const NO_RECORDS: End = { length: 0, at: 0 };

/** A record needs the one that it follows, so nothing is added after one that was lost or deleted. */
const APPEND = `
  INSERT INTO spieltisch_records (table_id, number, written_at, body)
  SELECT $1, CAST($2 AS integer), CAST($3 AS bigint), $4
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

const DELETE_ORPHANS = `
  DELETE FROM spieltisch_snapshots WHERE NOT EXISTS (
    SELECT 1 FROM spieltisch_records WHERE table_id = spieltisch_snapshots.table_id AND number = 0
  )`;

const DELETE_IDLE = `
  DELETE FROM spieltisch_records WHERE table_id IN (
    SELECT table_id FROM spieltisch_records AS first
    WHERE number = 0 AND written_at < $1 AND (
      SELECT written_at FROM spieltisch_records
      WHERE table_id = first.table_id ORDER BY number DESC LIMIT 1
    ) < $1
    LIMIT 100
  )`;

/** The tables, each a list of records. Only its number's unique key orders two servers' writes. */
export class Store {
  readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  /** False unless the table still has that end. After `NO_RECORDS`, it creates the table. */
  async append(table: string, end: End, record: StoredRecord): Promise<boolean> {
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

  /** Deletes the tables with no record since then, a few at a time, so that play goes on meanwhile. */
  async deleteIdleSince(time: number): Promise<void> {
    // Asked first, since even a write that changes nothing would create SQLite's file.
    const hasAny = 'SELECT 1 FROM spieltisch_records WHERE number = 0 AND written_at < $1 LIMIT 1';
    if ((await this.database.read(hasAny, [time])).length === 0) return;
    while ((await this.database.write(DELETE_IDLE, [time])) > 0);
    await this.database.write(DELETE_ORPHANS, []);
  }

  async #insert(table: string, end: End, { at, body }: StoredRecord): Promise<boolean> {
    return (await this.database.write(APPEND, [table, end.length, at, body, end.at])) === 1;
  }

  /** A second insert waits for the first. After it the record is there, or another in its place. */
  async #settle(table: string, end: End, record: StoredRecord): Promise<boolean> {
    if (await this.#insert(table, end, record)) return true;
    const [found] = await this.read(table, end.length, 1);
    return found?.at === record.at && found.body === record.body;
  }
}
