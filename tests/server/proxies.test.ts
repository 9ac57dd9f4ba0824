import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, test } from 'vitest';
import { addressOf, isFromThisMachine, isOwnOrigin } from '../../src/server/proxies.ts';
import { Client } from './client.ts';
import { localServer } from './LocalServer.ts';

const LOOPBACK = '127.0.0.1';
const DIRECT = { trusted: 0, hasPublicUrl: false };
const ONE_PROXY = { trusted: 1, hasPublicUrl: true };

function request(headers, { from = LOOPBACK, to = LOOPBACK, httpVersion = '1.1' } = {}) {
  return {
    headers: { host: `${to}:4173`, ...headers },
    httpVersion,
    socket: { remoteAddress: from, localAddress: to },
  };
}

describe('a client’s address', () => {
  const forwarded = (header, trusted) =>
    addressOf(request({ 'x-forwarded-for': header }), { ...DIRECT, trusted });

  test.each([
    ['192.0.2.1', 0, LOOPBACK],
    ['192.0.2.1:4711', 1, '192.0.2.1'],
    ['[::ffff:192.0.2.1]:4711', 1, '192.0.2.1'],
    ['203.0.113.9, 192.0.2.1', 1, '192.0.2.1'],
    ['203.0.113.9, 192.0.2.1:80, 10.0.0.2', 2, '192.0.2.1'],
    ['192.0.2.1', 2, '192.0.2.1'],
    ['unknown', 1, LOOPBACK],
    [undefined, 1, LOOPBACK],
  ])('in “%s” behind %i proxies is %s', (header, trusted, address) => {
    expect(forwarded(header, trusted)).toBe(address);
  });

  test('is one for an IPv6 network, however it is written', () => {
    const written = ['2001:db8::1', '[2001:db8::2]', '[2001:db8::3]:4711', '[2001:db8:0:1::1]:80'];
    const addresses = written.map((header) => forwarded(header, 1));
    expect(addresses.map((address) => addresses.indexOf(address))).toEqual([0, 0, 0, 3]);
  });
});

test('a browser is let in behind a proxy that names its host in X-Forwarded-Host', () => {
  const isLetIn = (origin) =>
    isOwnOrigin(request({ origin, 'x-forwarded-host': 'cards.example, inner' }), null);
  expect(['https://cards.example', 'https://other.example'].map(isLetIn)).toEqual([true, false]);
});

describe('a request', () => {
  const lan = '192.168.1.2';

  test.each([
    ['on loopback', request({}), DIRECT],
    ['to localhost', request({ host: 'localhost:4173' }), DIRECT],
    ['over IPv6', request({ host: '[::1]:4173' }, { from: '::1', to: '::1' }), DIRECT],
    ['to its own network address', request({}, { from: lan, to: lan }), DIRECT],
    ['past a trusted proxy', request({}), ONE_PROXY],
  ])('%s is from this machine', (_, incoming, proxies) => {
    expect(isFromThisMachine(incoming, proxies)).toBe(true);
  });

  test.each([
    ['from the network', request({ host: 'localhost' }, { from: '192.168.1.3', to: lan }), DIRECT],
    ['through a proxy', request({ 'x-forwarded-for': '192.0.2.1' }), DIRECT],
    ['that claims to be', request({ 'x-forwarded-for': LOOPBACK }), ONE_PROXY],
    ['for a public name', request({ host: 'cards.example' }), DIRECT],
    ['through a bare nginx', request({}, { httpVersion: '1.0' }), DIRECT],
    ['through nginx set up for WebSockets', request({ connection: 'upgrade' }), ONE_PROXY],
    ['that a tunnel may have brought', request({}), { trusted: 0, hasPublicUrl: true }],
  ])('%s is not', (_, incoming, proxies) => {
    expect(isFromThisMachine(incoming, proxies)).toBe(false);
  });
});

describe('a server', () => {
  const through = (addresses) => ({ 'X-Forwarded-For': addresses });

  async function statusOf(server, path, headers) {
    const [response] = await once(get(server.url + path, { headers }), 'response');
    return response.resume().statusCode;
  }

  function warningsOf(server) {
    const lines = server.output.split('\n').filter((line) => line.includes('"level":"warn"'));
    return lines.map((line) => JSON.parse(line));
  }

  const saying = (text, fields) =>
    expect.objectContaining({ msg: expect.stringContaining(text), ...fields });

  test('opens /metrics to others only when told to', async () => {
    const [usual, open] = [await localServer(), await localServer({ hasPublicMetrics: true })];
    expect([
      await statusOf(usual, 'metrics'),
      await statusOf(usual, 'metrics', through('192.0.2.1')),
      await statusOf(open, 'metrics', through('192.0.2.1')),
    ]).toEqual([200, 403, 200]);
    expect(warningsOf(usual)).toEqual([saying('--public-metrics')]);
  });

  test('behind a proxy that it was not told of says what to set, once', async () => {
    const server = await localServer({ limitsRates: true });
    for (let round = 0; round < 2; round++) {
      await statusOf(server, 'socket.io/?EIO=4&transport=websocket');
      const browser = Client.connect(server, { extraHeaders: { Origin: 'https://cards.example' } });
      await expect(browser).rejects.toThrow('websocket error');
      await Client.connect(server, { extraHeaders: through('192.0.2.1') });
    }
    expect(warningsOf(server)).toEqual([
      saying('Upgrade'),
      saying('--public-url', { origin: 'https://cards.example' }),
      saying('--trust-proxy'),
    ]);
  });

  test.each([
    [1, through('192.0.2.1, 10.0.0.2'), [saying('--trust-proxy 2')]],
    [1, {}, [saying('no address in X-Forwarded-For')]],
    [2, through('192.0.2.1, 10.0.0.2'), []],
  ])('behind %i proxies checks %j against that number', async (trusted, extraHeaders, warnings) => {
    const server = await localServer({
      limitsRates: true,
      proxies: { trusted, hasPublicUrl: false },
    });
    await Client.connect(server, { extraHeaders });
    expect(warningsOf(server)).toEqual(warnings);
  });
});
