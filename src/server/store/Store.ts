import type { Database } from './database.ts';

/** One of a table's records, with the time at which it was written. */
export interface Stored {
  readonly at: number;
  readonly body: string;
}

/** A record needs the one before it, so nothing is added to a table that was deleted. */
const APPEND = `
  INSERT INTO spieltisch_records (table_id, number, written_at, body)
  SELECT $1, CAST($2 AS integer), CAST($3 AS bigint), $4
  WHERE $2 = 0 OR EXISTS (SELECT 1 FROM spieltisch_records WHERE table_id = $1 AND number = $2 - 1)
  ON CONFLICT DO NOTHING`;

const READ = `
  SELECT written_at, body FROM spieltisch_records
  WHERE table_id = $1 AND number >= $2 ORDER BY number`;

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

  /** False if that number is taken. Record 0 creates the table. */
  async append(table: string, number: number, { at, body }: Stored): Promise<boolean> {
    return (await this.database.write(APPEND, [table, number, at, body])) === 1;
  }

  async read(table: string, from: number): Promise<Stored[]> {
    const rows = await this.database.read(READ, [table, from]);
    return rows.map((row) => ({ at: Number(row.written_at), body: String(row.body) }));
  }

  /** How many records each table has: none if it was deleted. */
  async lengths(tables: readonly string[]): Promise<Map<string, number>> {
    const list = tables.map((_, index) => `($${index + 1})`).join();
    const rows = await this.database.read(
      `WITH wanted (id) AS (VALUES ${list})
       SELECT id, (SELECT max(number) + 1 FROM spieltisch_records WHERE table_id = id) AS length
       FROM wanted`,
      tables,
    );
    return new Map(rows.map(({ id, length }) => [String(id), Number(length)]));
  }

  /** Deletes the tables with no record since then, a few at a time, so that play goes on meanwhile. */
  async deleteIdleSince(time: number): Promise<void> {
    // Asked first, since even a write that changes nothing would create SQLite's file.
    const hasAny = 'SELECT 1 FROM spieltisch_records WHERE number = 0 AND written_at < $1 LIMIT 1';
    if ((await this.database.read(hasAny, [time])).length === 0) return;
    while ((await this.database.write(DELETE_IDLE, [time])) > 0);
  }

  async ping(): Promise<void> {
    await this.database.read('SELECT version FROM spieltisch_schema');
  }
}
