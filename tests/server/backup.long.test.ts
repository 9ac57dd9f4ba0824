import * as fs from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { describe, expect, test } from 'vitest';
import { backUp, restore } from '../../src/server/store/backup.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { run, scratch } from '../cli/run.ts';
import { attending, playMoves, seat } from './client.ts';
import { ownServer } from './fixtures.ts';
import { localServer } from './LocalServer.ts';
import { modeOf } from './modes.ts';

const FILE = 'tables.sqlite';
const RELEASED = fs.readFileSync('tests/released/schema-1.sql', 'utf8');

/** A closed database with one record, whose body is `mark`. */
function databaseWith(mark, sql = '') {
  const path = join(scratch(), FILE);
  const file = new Libsql(path);
  file.exec(`${RELEASED}; PRAGMA journal_mode = WAL; DELETE FROM spieltisch_records;
    INSERT INTO spieltisch_records VALUES ('T', 0, 0, '${mark}'); ${sql}`);
  file.close();
  return path;
}

/** Read from a copy of that one file, so that nothing beside it counts. */
function bodiesIn(path) {
  const copy = join(scratch(), FILE);
  fs.copyFileSync(path, copy);
  const rows = new Libsql(copy).prepare('SELECT body FROM spieltisch_records').all();
  return rows.map(({ body }) => body);
}

test('a backup from a running server is restored after a kill, and the later moves are kept aside', async () => {
  const server = await ownServer();
  const backup = join(scratch(), 'Ann’s 100% #1?.sqlite');
  const data = ['--data', server.folder];
  const { table, clients } = await seat(server, 'chess');
  await playMoves(clients, ['e4']);
  expect(run(['backup', backup, ...data]).status).toBe(0);
  await playMoves(clients, ['e5']);
  expect(run(['restore', backup, ...data])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Stop it first/),
  });
  await playMoves(clients, ['Nf3']);

  await server.kill();
  const [, kept] = /kept as (.*)/.exec(run(['restore', backup, ...data]).stdout);
  expect(bodiesIn(kept).at(-1)).toContain('Nf3');
  expect([backup, kept, join(server.folder, FILE)].map(modeOf)).toEqual(['600', '600', '600']);
  const restored = await localServer({ open: () => openSqlite(join(server.folder, FILE)) });
  expect((await attending(restored, { table })).status.version).toBe(1);
});

describe('a backup', () => {
  test('does not wait for a write, holds none of it, and replaces an earlier backup', async () => {
    const database = databaseWith('stored');
    const backup = databaseWith('earlier');
    const writer = new Libsql(database);
    writer.exec("BEGIN IMMEDIATE; UPDATE spieltisch_records SET body = 'half done'");
    await backUp(database, backup);
    writer.close();
    expect(bodiesIn(backup)).toEqual(['stored']);
    expect(fs.readdirSync(join(backup, '..'))).toEqual([FILE]);
  });

  test('replaces neither the database nor a file of another kind', async () => {
    const database = databaseWith('stored');
    const folder = scratch({ 'notes.txt': 'mine' });
    for (const target of [database, `${database}-wal`, join(folder, 'notes.txt'), folder])
      expect(await backUp(database, target)).toEqual({ ok: false, problem: 'wouldOverwrite' });
  });

  test('makes no folder for itself', async () => {
    const target = join(scratch(), 'not mounted', 'copy');
    expect(await backUp(databaseWith('x'), target)).toEqual({ ok: false, problem: 'noFolder' });
  });

  test('of a folder with no database is an error, and makes none', () => {
    const cwd = scratch();
    expect(run(['backup', 'copy', '--data', '.'], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/There is no database/),
    });
    expect(fs.readdirSync(cwd)).toEqual([]);
  });
});

describe('a restore', () => {
  const cutShort = (path) => (fs.truncateSync(path, fs.statSync(path).size / 2), path);
  const fileWith = (text) => join(scratch({ file: text }), 'file');

  test.each([
    ['a missing file', () => join(scratch(), 'none'), 'noFile'],
    ['text', () => fileWith('no database '.repeat(100)), 'notABackup'],
    ['an empty file', () => fileWith(''), 'notABackup'],
    ['half a backup', () => cutShort(databaseWith('x')), 'notABackup'],
    ['a foreign database', () => databaseWith('x', 'DROP TABLE spieltisch_schema'), 'notABackup'],
    [
      'a newer schema',
      () => databaseWith('x', 'UPDATE spieltisch_schema SET version = 99'),
      'newerBackup',
    ],
  ])('of %s changes nothing', async (_, makeFile, problem) => {
    const database = databaseWith('stored');
    expect(await restore(database, makeFile())).toEqual({ ok: false, problem });
    expect(fs.readdirSync(join(database, '..'))).toEqual([FILE]);
    expect(bodiesIn(database)).toEqual(['stored']);
  });

  test('replaces a damaged database, and keeps it', async () => {
    const folder = scratch({ [FILE]: 'damaged '.repeat(100) });
    const { value: kept } = await restore(join(folder, FILE), databaseWith('saved'));
    expect(bodiesIn(join(folder, FILE))).toEqual(['saved']);
    expect(fs.readFileSync(kept, 'utf8')).toBe('damaged '.repeat(100));
  });

  test('makes a private folder where there is none, and leaves nothing beside the backup', async () => {
    const folder = join(scratch(), 'new');
    const backup = databaseWith('saved');
    expect(await restore(join(folder, FILE), backup)).toEqual({ ok: true, value: null });
    expect([modeOf(folder), bodiesIn(join(folder, FILE))]).toEqual(['700', ['saved']]);
    expect(fs.readdirSync(join(backup, '..'))).toEqual([FILE]);
  });

  test('of a copied folder takes the records in its -wal too', async () => {
    const backup = databaseWith('old');
    const writer = new Libsql(backup);
    writer.exec("UPDATE spieltisch_records SET body = 'in the wal'");
    const database = join(scratch(), FILE);
    await restore(database, backup);
    writer.close();
    expect(bodiesIn(database)).toEqual(['in the wal']);
  });

  test.runIf(process.getuid?.() === 0)('by root leaves the database to its owner', async () => {
    const database = databaseWith('stored');
    fs.chownSync(database, 1234, 1234);
    await restore(database, databaseWith('saved'));
    expect(fs.statSync(database)).toMatchObject({ uid: 1234, gid: 1234 });
  });
});
