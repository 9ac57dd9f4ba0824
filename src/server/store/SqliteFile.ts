import { dirname } from 'node:path';
import Libsql from 'libsql';
import { isRow, type Row, type Value } from './database.ts';
import { migrate } from './schema.ts';
import { createPrivateFile, createPrivateFolder } from './sqliteFiles.ts';

export interface Write {
  readonly sql: string;
  readonly values: readonly Value[];
}

/** One connection to a SQLite file. It never waits for a lock, but throws `SQLITE_BUSY`. */
export class SqliteFile {
  readonly #file: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();

  static async open(path: string): Promise<SqliteFile> {
    createPrivateFolder(dirname(path));
    createPrivateFile(path);
    const file = new SqliteFile(path);
    try {
      await file.#prepareSchema();
      return file;
    } catch (error) {
      file.close();
      throw error;
    }
  }

  private constructor(path: string) {
    this.#file = new Libsql(path, { timeout: 0 });
  }

  read(sql: string, values: readonly Value[] = []): Row[] {
    return this.#statement(sql).all(values).filter(isRow);
  }

  /** All in one transaction, so that they share one wait for the disk. */
  write(writes: readonly Write[]): number[] {
    this.#file.exec('BEGIN IMMEDIATE');
    try {
      const changes = writes.map(({ sql, values }) => this.#statement(sql).run(values).changes);
      this.#file.exec('COMMIT');
      return changes;
    } finally {
      this.#rollBack();
    }
  }

  /** Moves the records from the `-wal` into the file. libsql does not do so when it closes. */
  checkpoint(): void {
    const [outcome] = this.read('PRAGMA wal_checkpoint(TRUNCATE)');
    if (outcome?.busy === 0) return;
    throw new Libsql.SqliteError('Another process is using the database', 'SQLITE_BUSY');
  }

  close(): void {
    this.#statements.clear();
    this.#file.close();
  }

  async #prepareSchema(): Promise<void> {
    this.#file.exec('BEGIN IMMEDIATE');
    try {
      await migrate(async (sql, values) => this.read(sql, values));
      this.#file.exec('COMMIT');
    } finally {
      this.#rollBack();
    }
    this.#file.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  }

  #rollBack(): void {
    if (this.#file.inTransaction) this.#file.exec('ROLLBACK');
  }

  #statement(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#file.prepare(sql.replaceAll('$', '?'));
    this.#statements.set(sql, statement);
    return statement;
  }
}
