import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratch } from '../cli/run.ts';

function dumpOf(path) {
  const file = new Libsql(path, { readonly: true });
  const tables = ['sqlite_master', 'spieltisch_schema', 'spieltisch_records'];
  const rows = tables.map((name) => file.prepare(`SELECT * FROM ${name}`).all());
  file.close();
  return rows;
}

/** An empty database, as the suites take it. */
export function emptySqlite() {
  const folder = scratch();
  const path = join(folder, 'tables.sqlite');
  // With a file there, a server sets it up as it starts.
  writeFileSync(path, '');
  return {
    open: () => openSqlite(path),
    flags: ['--data', folder],
    dump: () => dumpOf(path),
    execute: (sql) => new Libsql(path, { timeout: 30_000 }).exec(sql),
  };
}
