import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { start } from './live.ts';
import { run } from './run.ts';

async function serving() {
  const { sees, child } = start(['--port', '0']);
  const [address] = /http:\S+/.exec(await sees(/http:\/\/127\.0\.0\.1:\d+\//));
  return { address, child };
}

test('serve answers on loopback under its policy, and refuses a taken port', async () => {
  const { address } = await serving();
  const page = await fetch(address);
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'self'/);
  const [script] = /assets\/[^"]+\.js/.exec(await page.text());
  expect(page.headers.get('cache-control')).toBe('public, max-age=0');
  expect((await fetch(address + script)).headers.get('cache-control')).toBe(
    'public, max-age=31536000, immutable',
  );
  expect((await fetch(`${address}..%2Fcli%2Fmain.js`)).status).toBe(403);
  const { headers } = await fetch(`${address}stockfish/stockfish.wasm`);
  expect([headers.get('content-encoding'), headers.get('content-type')]).toEqual([
    'gzip',
    'application/wasm',
  ]);
  expect(run(['serve', '--port', new URL(address).port])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/is taken/),
  });
});

test('a backward range is refused, and the server goes on', async () => {
  const { address } = await serving();
  const statusOf = async (range) => (await fetch(address, { headers: { range } })).status;
  expect([await statusOf('bytes=5-2'), await statusOf('bytes=2-5')]).toEqual([416, 206]);
});

test.runIf(existsSync('/proc/self/fd'))('aborted downloads leak no descriptor', async () => {
  const { address, child } = await serving();
  const descriptors = () => readdirSync(`/proc/${child.pid}/fd`).length;
  const abortOne = async () => {
    const [response] = await once(
      get(`${address}stockfish/stockfish.wasm`, { agent: false }),
      'response',
    );
    response.destroy();
  };
  await abortOne();
  const before = descriptors();
  for (let download = 0; download < 50; download++) await abortOne();
  await expect.poll(descriptors, { timeout: 10_000 }).toBeLessThanOrEqual(before);
});
