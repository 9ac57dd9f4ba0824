import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Journal } from '../../src/server/Journal.ts';
import { UnknownOutcome } from '../../src/server/store/database.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { NO_RECORDS, Store } from '../../src/server/store/Store.ts';
import { scratch } from '../cli/run.ts';

const FIRST = { length: 1, at: 1 };
const OTHER = { at: 2, body: '{"type":"other"}' };

/** A table with its record 0, and a journal that has read it. */
async function table() {
  const database = await openSqlite(join(scratch(), 'tables.sqlite'));
  onTestFinished(() => database.close());
  const store = new Store(database);
  await store.append('T', NO_RECORDS, { at: FIRST.at, body: '{"type":"first"}' });
  const reader = { onWritten: vi.fn(), onFound: vi.fn(), onLost: vi.fn() };
  const journal = new Journal(store, 'T', FIRST, reader);
  return {
    database,
    store,
    reader,
    journal,
    write: (type) => journal.write({ type }, () => true),
    stored: async () => (await store.read('T', 1)).map(({ body }) => JSON.parse(body).type),
  };
}

describe.each([
  ['is lost', []],
  ['is lost, and another server writes in its place,', [OTHER]],
])('a record that %s', (_, others) => {
  test.each([
    ['write', ({ write }) => write('next')],
    ['read', ({ journal }) => journal.catchUp()],
    [
      'comparison',
      async ({ journal, store }) => journal.compare((await store.ends(['T'])).get('T')),
    ],
  ])('is missed at the next %s, and nothing is added after it', async (_name, next) => {
    const given = await table();
    await given.write('lost');
    await given.database.write('DELETE FROM spieltisch_records WHERE number = 1', []);
    for (const record of others) await given.store.append('T', FIRST, record);
    await expect(next(given)).rejects.toThrow('lost a record');
    expect(given.reader.onLost).toHaveBeenCalledOnce();
    expect(await given.stored()).toEqual(others.map(() => 'other'));
  });
});

test('a comparison that a write has overtaken finds nothing lost', async () => {
  const { journal, reader, write } = await table();
  await write('new');
  await journal.compare(FIRST);
  expect(reader.onLost).not.toHaveBeenCalled();
});

describe('a write that gets no answer', () => {
  const silence = () => Promise.reject(new UnknownOutcome());

  test.each([
    ['was stored', (write, args) => write(...args), ['mine']],
    ['was not', async () => undefined, ['mine']],
    [
      'lost to another server’s',
      (write, [sql]) => write(sql, ['T', 1, OTHER.at, OTHER.body, FIRST.at]),
      ['other', 'mine'],
    ],
  ])('and %s ends up stored once', async (_, meanwhile, expected) => {
    const { database, reader, write, stored } = await table();
    const real = database.write;
    vi.spyOn(database, 'write').mockImplementationOnce((...args) =>
      meanwhile(real, args).then(silence),
    );
    expect(await write('mine')).toBe(true);
    expect(await stored()).toEqual(expected);
    expect(reader.onWritten).toHaveBeenCalledOnce();
  });

  test('leaves the table in doubt until a record has its number', async () => {
    const { database, journal, write } = await table();
    const failing = vi.spyOn(database, 'write').mockRejectedValue(new Error('away'));
    await expect(write('refused')).rejects.toThrow('away');
    expect(journal.isInDoubt).toBe(false);
    failing.mockImplementationOnce(silence);
    await expect(write('unknown')).rejects.toThrow(UnknownOutcome);
    await expect(write('again')).rejects.toThrow('away');
    expect(journal.isInDoubt).toBe(true);
    failing.mockRestore();
    await write('at last');
    expect(journal.isInDoubt).toBe(false);
  });
});
