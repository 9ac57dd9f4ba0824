import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import Libsql from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { makePrivate } from '../../src/server/store/sqliteFiles.ts';
import { NO_RECORDS, Store } from '../../src/server/store/Store.ts';
import { scratch } from '../cli/run.ts';
import { modesIn, openToAll } from './modes.ts';

const FILE = 'tables.sqlite';
const RECORD = { at: 1, body: 'a' };

describe('the data folder', () => {
  test.each([
    ['keeps its mode', false, '755'],
    ['is closed if it is Spieltisch’s own', true, '700'],
  ])('with other files in it %s', (_, isOurs, mode) => {
    const folder = openToAll(scratch({ 'notes.txt': '', [FILE]: '' }));
    makePrivate(folder, isOurs);
    expect(modesIn(folder)).toEqual([mode, '644', '600']);
  });
});

describe('while another program holds the lock', () => {
  async function lockedStore() {
    const path = join(scratch(), FILE);
    const database = await openSqlite(path);
    const store = new Store(database);
    await store.append('T', NO_RECORDS, RECORD);
    const other = new Libsql(path);
    other.exec('BEGIN IMMEDIATE');
    // The wait for a lock is measured on this clock.
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(async () => {
      vi.useRealTimers();
      other.close();
      await database.close();
    });
    return { store, other };
  }

  test('a write waits, and all else goes on', async () => {
    const { store, other } = await lockedStore();
    const writing = store.append('U', NO_RECORDS, RECORD);
    await nextTurn();
    await nextTurn();
    await store.database.check();
    expect([await store.read('T', 0), await store.read('U', 0)]).toEqual([[RECORD], []]);
    other.exec('COMMIT');
    expect(await writing).toBe(true);
  });

  test('a write gives up after two seconds', async () => {
    const { store } = await lockedStore();
    const writing = store.append('U', NO_RECORDS, RECORD);
    vi.advanceTimersByTime(2000);
    await expect(writing).rejects.toThrow('locked');
  });
});
