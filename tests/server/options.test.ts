import { expect, test } from 'vitest';
import { Client, seat } from './client.ts';
import { ownServer } from './fixtures.ts';

// That the built `serve` hands its options to the server. The other files test what they do there.

const through = (addresses) => ({ 'X-Forwarded-For': addresses });

async function logOf(server) {
  await server.kill('SIGTERM');
  const lines = server.output.split('\n').filter((line) => line.startsWith('{'));
  return lines.map((line) => JSON.parse(line));
}

const warningsOf = async (server) =>
  (await logOf(server)).filter(({ level }) => level === 'warn').map(({ msg }) => msg);

test('the log is lines of JSON, and the metrics count requests by their outcome', async () => {
  const own = await ownServer(['--trust-proxy']);
  const { table, clients } = await seat(own, 'chess');
  await clients[1].play('e4');
  const names = [
    'request_seconds_count{request="play",outcome="refused"}',
    'open_tables',
    'connections',
  ];
  expect(await Promise.all(names.map((name) => own.metric(`spieltisch_${name}`)))).toEqual([
    1, 1, 2,
  ]);
  expect(await own.metric('process_start_time_seconds')).toBeGreaterThan(0);
  expect((await fetch(`${own.url}metrics`, { headers: through('192.0.2.1') })).status).toBe(403);
  await Client.connect(own, { extraHeaders: through('192.0.2.1, 10.0.0.2') });
  const log = await logOf(own);
  expect(log).toContainEqual(
    expect.objectContaining({ level: 'info', msg: 'table created', table, game: 'chess' }),
  );
  // A bare --trust-proxy trusts one.
  expect(log.map(({ msg }) => msg)).toContainEqual(expect.stringContaining('--trust-proxy 2'));
});

test('a public server lets in its own origins, opens its metrics and trusts its proxies', async () => {
  const own = await ownServer([
    '--public-url',
    'https://cards.example/play',
    '--public-metrics',
    '--trust-proxy',
    '2',
  ]);
  const headers = through('192.0.2.1, 10.0.0.2');
  const isLetIn = (Origin) =>
    Client.connect(own, { extraHeaders: { Origin, ...headers } }).then(
      () => true,
      () => false,
    );
  const origins = [
    own.url.slice(0, -1),
    'https://cards.example',
    'https://other.example',
    'http://127.0.0.1:1',
    'null',
  ];
  expect(await Promise.all(origins.map(isLetIn))).toEqual([true, true, false, false, false]);
  expect(await (await fetch(`${own.url}server.json`)).json()).toEqual({
    address: 'https://cards.example/play/',
  });
  expect((await fetch(`${own.url}metrics`, { headers })).status).toBe(200);
  expect(await warningsOf(own)).toEqual([expect.stringContaining('--public-url')]);
});
