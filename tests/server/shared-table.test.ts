import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { setGames } from '../../src/catalog/list.ts';
import { games } from '../../src/games/index.ts';
import { UnknownOutcome } from '../../src/server/store/database.ts';
import tally from '../games/tally.js';
import { never } from '../model/timed-paths.ts';
import { PAIR } from '../support/games.ts';
import { ID, storedTable } from './table-rig.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

/** Both players are connected, and have made these moves in turn. */
async function playing(game, setup, moves = [], services) {
  const stored = await storedTable(game, setup);
  const table = stored.open(services);
  const clients = [await table.attend('0'), await table.attend('1')];
  for (const [index, move] of moves.entries())
    expect(await table.play(index % 2, move)).toBe(index + 1);
  const status = async (key = null) => (await table.attend(key)).status();
  return { ...stored, ...table, clients, status };
}

describe('a Blackjack player who keeps another waiting', () => {
  const cards = ['TD', '9D', '7C', '6H', '9H', 'TC'];

  test('sits out after 30 seconds, and can come back', async () => {
    const { pass, play, moves, status } = await playing('blackjack', { cards }, ['bet 5']);
    await pass(29_000);
    expect((await status()).deadline).toEqual({ seats: [1], leftMs: 1000 });
    await pass(1000);
    expect(await moves()).toEqual(['bet 5', 'sitout']);
    expect(await status('1')).toMatchObject({ ownVersion: 0, satOut: true });
    expect(await play(1, 'sitin')).toBe(3);
    expect(await status('1')).toMatchObject({ ownVersion: 3, satOut: undefined });
  });

  test('gets 30 seconds for each decision, and then stands', async () => {
    const { pass, play, moves, status } = await playing('blackjack', { cards: ['2D', ...cards] }, [
      'bet 5',
      'bet 5',
    ]);
    await pass(20_000);
    await play(0, 'hit');
    await pass(29_000);
    expect((await status()).deadline).toEqual({ seats: [0], leftMs: 1000 });
    await pass(1000);
    expect([(await moves()).slice(2), (await status()).awaited]).toEqual([['hit', 'sitout'], [1]]);
  });

  test('has all the time in the world while nobody is there to wait', async () => {
    const { pass, moves, status, clients } = await playing('blackjack', {}, ['bet 5']);
    clients[0].leave();
    await pass(3_600_000);
    expect([await moves(), (await status()).deadline]).toEqual([['bet 5'], undefined]);
  });
});

test('the table makes its own move for a slow player of any game', async () => {
  setGames([{ id: 'tally', load: async () => ({ default: tally }) }]);
  onTestFinished(() => setGames(games));
  const { pass, moves } = await playing('tally', {}, ['add 1']);
  await pass(29_000);
  expect(await moves()).toEqual(['add 1']);
  await pass(1000);
  expect(await moves()).toEqual(['add 1', 'skip']);
});

describe('a clock', () => {
  const timed = () => playing('chess', { clock: { minutes: 1 } }, ['e4']);

  test.each([
    [200, 50_200],
    [9000, 50_500],
  ])('gives back %i ms of network delay, up to half a second', async (lagMs, left) => {
    const { pass, play, status } = await timed();
    await pass(10_000);
    await play(1, 'e5', { lagMs });
    expect((await status()).clocks).toEqual([60_000, left]);
  });

  test.each([
    [300, 2, [60_000, 200]],
    [100, 'refused', [60_000, 0]],
  ])(
    'that has run out 100 ms ago meets a move with %i ms of delay',
    async (lagMs, outcome, clocks) => {
      const { pass, play, status } = await timed();
      await pass(60_100);
      expect([await play(1, 'e5', { lagMs }), (await status()).clocks]).toEqual([outcome, clocks]);
    },
  );

  test('reads the same after the machine has slept as on a server that has only the records', async () => {
    const { open, status } = await timed();
    // No timer runs during a sleep.
    vi.setSystemTime(Date.now() + 40_000);
    const other = await open().attend(null);
    expect([(await status()).clocks, other.status().clocks]).toEqual([
      [60_000, 20_000],
      [60_000, 20_000],
    ]);
  });

  test('falls within ten seconds of a sleep that has outlasted it', async () => {
    const { pass, moves } = await timed();
    vi.setSystemTime(Date.now() + 90_000);
    await pass(10_000);
    expect(await moves()).toEqual(['e4', 'flag']);
  });
});

describe('a computer', () => {
  const computer = { name: 'Computer', bot: 'easy' };

  test.each([
    [30, 59_970],
    [5000, 59_200],
  ])(
    'that waits 100 s for a thread and thinks for %i ms pays for that, up to its limit',
    async (thoughtMs, left) => {
      const think = () =>
        new Promise((resolve) => setTimeout(resolve, 100_000, { move: 'e5', thoughtMs }));
      const setup = { players: [PAIR[0], computer], clock: { minutes: 1 } };
      const { pass, status } = await playing('chess', setup, ['e4'], { think });
      await pass(100_001);
      expect(await status()).toMatchObject({ version: 2, over: false, clocks: [60_000, left] });
    },
  );

  test('at a table of computers thinks only while somebody attends', async () => {
    const think = vi.fn(never);
    const table = (await storedTable('chess', { players: [computer, computer] })).open({ think });
    const visitor = await table.attend(null);
    const [[job, signal]] = think.mock.calls;
    expect([job.isForPerson, signal.aborted]).toEqual([false, false]);
    visitor.leave();
    await table.pass(60_000);
    expect([signal.aborted, think.mock.calls.length]).toEqual([true, 1]);
  });

  test('stops when the only person has given up and gone', async () => {
    setGames([{ id: 'tally', load: async () => ({ default: tally }) }]);
    onTestFinished(() => setGames(games));
    const think = vi.fn(never);
    const { clients } = await playing(
      'tally',
      { players: [PAIR[0], computer, computer] },
      ['forfeit'],
      { think },
    );
    for (const client of clients) client.leave();
    expect(think.mock.calls.map(([, signal]) => signal.aborted)).toEqual([true]);
  });

  test('thinks on for a person who has gone, and stops for a takeback', async () => {
    const think = vi.fn(never);
    const { clients, play } = await playing('chess', { players: [PAIR[0], computer] }, ['e4'], {
      think,
    });
    for (const client of clients) client.leave();
    const [[job, signal]] = think.mock.calls;
    expect([job.isForPerson, signal.aborted]).toEqual([true, false]);
    await play(0, 'takeback');
    expect(signal.aborted).toBe(true);
  });
});

describe.each([
  ['is lost', []],
  ['is lost, and another server writes in its place,', ['d4']],
])('a record that %s', (_, others) => {
  test.each([
    ['move', ({ play }) => expect(play(1, 'e5', { version: 2 })).resolves.toBe('stale')],
    ['visit', async ({ status }) => expect((await status()).version).toBe(others.length)],
  ])('is missed at the next %s, and the clients attend anew', async (_name, next) => {
    const given = await playing('chess', {}, ['e4']);
    await given.database.write('DELETE FROM spieltisch_records WHERE number = 1', []);
    await given.pass(1);
    for (const move of others) await given.open().play(0, move);
    await next(given);
    for (const { hangUp } of given.clients) expect(hangUp).toHaveBeenCalledOnce();
    expect(await given.moves()).toEqual(others);
  });
});

test('a table that cannot replay another server’s move hangs up, and says why', async () => {
  const { store, state, catchUp, clients, status } = await playing('chess');
  const body = JSON.stringify({ type: 'moved', moves: ['e5'], isOver: false });
  await store.append(ID, state().end, { at: Date.now(), body });
  catchUp();
  await expect(status()).rejects.toThrow('no longer allow move 1');
  for (const { hangUp } of clients) expect(hangUp).toHaveBeenCalledOnce();
});

describe('a write that gets no answer', () => {
  const silence = () => Promise.reject(new UnknownOutcome());
  const other = JSON.stringify({ type: 'moved', moves: ['d4'], isOver: false });

  test.each([
    ['was stored', (write, args) => write(...args), 1, ['e4']],
    ['was not', async () => undefined, 1, ['e4']],
    [
      'lost to another server’s',
      (write, [sql, [, , , , after]]) => write(sql, [ID, 1, 2, other, after]),
      'stale',
      ['d4'],
    ],
  ])('and %s is settled', async (_, meanwhile, outcome, stored) => {
    const { database, play, moves } = await playing('chess');
    const real = database.write;
    vi.spyOn(database, 'write').mockImplementationOnce((...args) =>
      meanwhile(real, args).then(silence),
    );
    expect([await play(0, 'e4'), await moves()]).toEqual([outcome, stored]);
  });

  test('leaves the table in doubt until a record has its number', async () => {
    const { database, play } = await playing('chess');
    const failing = vi.spyOn(database, 'write').mockRejectedValue(new Error('away'));
    expect(await play(0, 'e4')).toBe('Error');
    failing.mockImplementationOnce(silence);
    expect([await play(0, 'e4'), await play(0, 'e4')]).toEqual([
      'UnknownOutcome',
      'UnknownOutcome',
    ]);
    failing.mockRestore();
    expect(await play(0, 'e4')).toBe(1);
    vi.spyOn(database, 'write').mockRejectedValue(new Error('away'));
    expect(await play(1, 'e5')).toBe('Error');
  });
});
