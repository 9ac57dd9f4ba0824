import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Libsql from 'libsql';
import { isRow, type Database, type Row, type Value } from './database.ts';
import { migrate } from './schema.ts';

/** How long to wait for another process that has the file, such as a backup. */
const BUSY_MS = 2000;
/** The records hold the seeds of games under way. */
const OWNER_ONLY = 0o700;

interface Write {
  readonly sql: string;
  readonly values: readonly Value[];
  readonly resolve: (changes: number) => void;
  readonly reject: (error: unknown) => void;
}

class Connection {
  readonly #file: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();

  constructor(path: string) {
    mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY });
    this.#file = new Libsql(path, { timeout: BUSY_MS });
  }

  async prepareSchema(): Promise<void> {
    this.#file.exec('BEGIN IMMEDIATE');
    try {
      await migrate(async (sql, values) => this.read(sql, values));
      this.#file.exec('COMMIT');
    } finally {
      this.#rollBack();
    }
    this.#file.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  }

  read(sql: string, values: readonly Value[] = []): Row[] {
    return this.#statement(sql).all(values).filter(isRow);
  }

  /** All in one transaction, so that they share one wait for the disk. */
  write(writes: readonly Write[]): number[] {
    this.#statement('BEGIN IMMEDIATE').run();
    try {
      const changes = writes.map(({ sql, values }) => this.#statement(sql).run(values).changes);
      this.#statement('COMMIT').run();
      return changes;
    } finally {
      this.#rollBack();
    }
  }

  close(): void {
    this.#statements.clear();
    this.#file.close();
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

async function connect(path: string): Promise<Connection> {
  const connection = new Connection(path);
  try {
    await connection.prepareSchema();
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** The file is made by the first write, so that playing at one screen leaves none behind. */
export async function openSqlite(path: string): Promise<Database> {
  let opening: Promise<Connection> | undefined;
  let queued: Write[] = [];
  let flushing = Promise.resolve();

  function open(): Promise<Connection> {
    opening ??= connect(path).catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    return opening;
  }

  async function flush(): Promise<void> {
    await new Promise((resolve) => setImmediate(resolve));
    const writes = queued;
    queued = [];
    try {
      const changes = (await open()).write(writes);
      for (const [index, { resolve }] of writes.entries()) resolve(changes[index] ?? 0);
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
  }

  if (existsSync(path)) await open();
  return {
    read: async (sql, values) =>
      opening || existsSync(path) ? (await open()).read(sql, values) : [],
    write: (sql, values) =>
      new Promise((resolve, reject) => {
        if (queued.push({ sql, values, resolve, reject }) === 1) flushing = flush();
      }),
    // A second server on the same file catches up without notices.
    notify: () => undefined,
    onNotice: () => undefined,
    async close() {
      await flushing;
      (await opening)?.close();
    },
  };
}
