import { Piscina } from 'piscina';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runOn } from '../../src/server/thinkers.ts';
import { THREAD_FLAGS } from '../../src/server/threads.ts';

let pool;
let firstThread;

async function threadFor(game, { signal } = new AbortController()) {
  return (await runOn(pool, { game, question: {} }, signal)).move;
}

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const filename = new URL('stubborn-thinker.js', import.meta.url).href;
  pool = new Piscina({ filename, execArgv: THREAD_FLAGS, maxThreads: 1, atomics: 'disabled' });
  firstThread = await threadFor('quick');
});

afterEach(async () => {
  vi.useRealTimers();
  await pool.destroy();
});

test('a search that stops when it is withdrawn leaves its thread to the next', async () => {
  const moot = new AbortController();
  const search = threadFor('polite', moot);
  moot.abort();
  await search;
  vi.runAllTimers();
  expect(await threadFor('quick')).toBe(firstThread);
});

test('one that goes on loses its thread after a second', async () => {
  const moot = new AbortController();
  const search = threadFor('endless', moot);
  moot.abort();
  vi.advanceTimersByTime(1000);
  await expect(search).rejects.toThrow('did not answer');
  expect(await threadFor('quick')).not.toBe(firstThread);
});

test('an advisor that never answers loses its thread after ten seconds', async () => {
  const search = threadFor('endless');
  vi.advanceTimersByTime(10_000);
  await expect(search).rejects.toThrow('did not answer');
  expect(await threadFor('quick')).not.toBe(firstThread);
});
