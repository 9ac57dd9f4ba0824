import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from 'vitest';
import { createLog } from '../../src/server/log.ts';
import { Push } from '../../src/server/push/Push.ts';
import { isPushService } from '../../src/server/push/services.ts';
import { proposeGame } from '../../src/server/table/ballot.ts';
import { attending, seat } from './client.ts';
import { localServer } from './LocalServer.ts';
import { PushService } from './push-service.ts';
import { ID, storedTable } from './table-rig.ts';
import { stopTime } from './time.ts';

const DAY_MS = 86_400_000;
const service = new PushService();
beforeAll(() => service.start());
afterAll(() => service.stop());

// Only texts are judged here. Nothing is sent to any of them.
test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example.org/a', false],
  ['https://fcm.googleapis.com@example.org/a', false],
  ['https://user@fcm.googleapis.com/a', false],
  ['https://notpush.apple.com/a', false],
  ['https://127.0.0.1/a', false],
  ['no address', false],
])('%s is a push service: %s', (endpoint, expected) => {
  expect(isPushService(endpoint)).toBe(expected);
  expect(isPushService(endpoint, 'http://127.0.0.1:9000')).toBe(false);
});

describe('a player who has asked for it', () => {
  beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
  afterEach(() => vi.useRealTimers());

  /** Bob has black. Each look at the table is another server's. */
  async function subscribed({ answer, language = 'en' } = {}) {
    const stored = await storedTable('chess');
    const opened = stored.open();
    const browser = service.subscribe(answer);
    const newPush = () => new Push(stored.database, createLog('silent'), service.origin);
    const given = { ...browser.subscription, language, contact: 'https://cards.example' };
    await newPush().subscriptions.add(ID, '1', given);
    async function told() {
      const push = newPush();
      push.consider(opened.table);
      await vi.advanceTimersByTimeAsync(5000);
      await push.close();
      return browser.messages.splice(0).map(({ body }) => body);
    }
    return { ...opened, told, newPush };
  }

  test('is told once of each turn, of a question and of the result', async () => {
    const { play, told, table } = await subscribed();
    await play(0, 'f3');
    expect([await told(), await told()]).toEqual([['It is your turn.'], []]);
    await play(0, 'offer');
    expect(await told()).toEqual([]);
    await play(1, 'e5');
    expect(await told()).toEqual([]);
    await play(0, 'g4');
    expect(await told()).toEqual(['It is your turn.']);
    await play(0, 'resign');
    expect(await told()).toEqual(['Bob wins']);
    await table.ask((now) => proposeGame(now, '0', { what: 'rematch' }));
    expect([await told(), await told()]).toEqual([['Alice asks for a rematch.'], []]);
  });

  test('is told nothing while looking, here or at another server, but is when the line drops', async () => {
    const { play, told, attend, table } = await subscribed({ language: 'de' });
    const bob = await attend('1');
    await play(0, 'e4');
    expect(await told()).toEqual([]);
    bob.leave();
    table.noteElsewhere([[1], [1]]);
    expect(await told()).toEqual([]);
    table.noteElsewhere([[1], []]);
    expect(await told()).toEqual(['Du bist am Zug.']);
  });

  test('is not told what they saw before they looked away', async () => {
    const { play, told, newPush, state } = await subscribed();
    await play(0, 'e4');
    await newPush().noteSeen(state(), '1');
    expect(await told()).toEqual([]);
  });

  test('is forgotten when the service says that the browser is gone', async () => {
    const { play, told, newPush } = await subscribed({ answer: [410] });
    await play(0, 'e4');
    await told();
    expect((await newPush().subscriptions.at(ID)).size).toBe(0);
  });

  test('is not followed to where the service redirects', async () => {
    const elsewhere = service.subscribe();
    const { play, told } = await subscribed({
      answer: [307, { Location: elsewhere.subscription.endpoint }],
    });
    await play(0, 'e4');
    expect([await told(), elsewhere.messages]).toEqual([['It is your turn.'], []]);
  });
});

test('a server that has been restarted wakes a slow game whose time is up, and signs with the same key', async () => {
  const server = await localServer({ pushStandIn: service.origin });
  const { table, clients } = await seat(server, 'chess', { clock: { days: 1 } });
  const { subscription } = service.subscribe();
  const browser = service.subscribe();
  const stranger = await attending(server, { table });
  const { key } = await clients[0].ask('pushKey');
  expect([
    await stranger.outcome('subscribe', { subscription }),
    await clients[0].outcome('subscribe', {
      subscription: { ...subscription, endpoint: server.url },
    }),
    await clients[0].outcome('subscribe', {
      subscription: { ...subscription, keys: { p256dh: 'a', auth: 'b' } },
    }),
    await clients[0].outcome('subscribe', { subscription: browser.subscription, lang: 'de' }),
  ]).toEqual(['notSeated', 'badRequest', 'badRequest', 'ok']);
  await clients[0].play('e4');
  await server.stop();
  const considered = vi.spyOn(Push.prototype, 'consider');
  onTestFinished(() => considered.mockRestore());
  stopTime();
  vi.advanceTimersByTime(DAY_MS + 1000);
  await server.start();
  await expect.poll(() => considered).toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(5000);
  await expect
    .poll(() => browser.messages)
    .toEqual([{ title: 'Schach mit Guest 1', body: 'Ann gewinnt', route: `/table/${table}` }]);
  expect(browser.signer).toBe(key);
  expect(server.output).not.toContain(browser.subscription.endpoint);
});
