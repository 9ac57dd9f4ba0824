import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { proposeGame } from '../../src/server/table/ballot.ts';
import { giveUpFor } from '../../src/server/table/moves.ts';
import { ID, storedTable } from './table-rig.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

const DAY = 86_400_000;
const people = (count) => Array.from({ length: count }, (_, seat) => ({ name: `P${seat}` }));
const SLOW = { clock: { days: 3 } };

async function connected(game, count, setup) {
  const stored = await storedTable(game, { players: people(count), ...setup });
  const opened = stored.open();
  const clients = [];
  for (let seat = 0; seat < count; seat++) clients.push(await opened.attend(String(seat)));
  const status = async (key = null) => (await opened.attend(key)).status();
  const giveUp = (seat) => opened.table.ask((situation) => giveUpFor(situation, [seat]));
  /** A table wakes every few seconds, which days of fake time would make slow. */
  const sleep = (ms) => {
    vi.setSystemTime(Date.now() + ms);
    return opened.pass(10_000);
  };
  const playAny = async (seat) => opened.play(seat, clients[seat].status().legal.at(-1));
  return { ...stored, ...opened, clients, status, giveUp, sleep, playAny };
}

describe('a live table', () => {
  test('ends Blackjack within its wait when one has gone and the others have left', async () => {
    const { clients, giveUp, pass, status } = await connected('blackjack', 3);
    clients[2].leave();
    for (const seat of [0, 1]) {
      await giveUp(seat);
      clients[seat].leave();
    }
    await pass(29_000);
    expect(await status()).toMatchObject({ over: false, absence: { seats: [2], leftMs: 1000 } });
    await pass(1000);
    expect(await status()).toMatchObject({ over: true, standing: { scores: [1000, 1000, 1000] } });
  });

  test('lets the last player of Blackjack play on who is back in time', async () => {
    const { clients, giveUp, pass, status } = await connected('blackjack', 2);
    await giveUp(0);
    clients[1].leave();
    await pass(29_000);
    await status('1');
    await pass(600_000);
    expect(await status()).toMatchObject({ over: false, absence: undefined });
  });

  test('counts down for somebody who has gone at their turn, and gives up for them only if asked', async () => {
    const { clients, play, pass, status } = await connected('chess', 2);
    clients[1].leave();
    expect(clients[0].status().absence).toBeUndefined();
    await play(0, 'e4');
    expect(clients[0].status().absence).toEqual({
      seats: [1],
      leftMs: 30_000,
      endsByItself: false,
    });
    await pass(600_000);
    expect(await status()).toMatchObject({ over: false, absence: { leftMs: 0 } });
  });

  test('begins the next game five seconds after the last who had not answered has gone', async () => {
    const { clients, table, giveUp, pass } = await connected('blackjack', 3);
    for (const seat of [0, 1, 2]) await giveUp(seat);
    for (const key of ['0', '1'])
      await table.ask((now) => proposeGame(now, key, { what: 'rematch' }));
    await pass(60_000);
    clients[2].leave();
    await pass(4999);
    expect(clients[0].status().next).toBeUndefined();
    await pass(1);
    expect(clients[0].status().next).toHaveLength(10);
  });

  test('counts the wait for an answer from when nothing else holds the next game up', async () => {
    const { table, giveUp, pass, status } = await connected('blackjack', 3);
    const agree = (key) => table.ask((now) => proposeGame(now, key, { what: 'rematch' }));
    for (const seat of [0, 1, 2]) await giveUp(seat);
    await agree('0');
    await pass(60_000);
    expect((await status()).proposal.dismissInMs).toBeUndefined();
    await agree('1');
    await pass(29_000);
    expect((await status()).proposal.dismissInMs).toBe(1000);
    await pass(60_000);
    expect(await status()).toMatchObject({ next: undefined, proposal: { dismissInMs: 0 } });
  });
});

describe('a slow game', () => {
  test('has its days anew for each move, and an offer wins none', async () => {
    const { play, sleep, status } = await connected('chess', 2, SLOW);
    await play(0, 'e4');
    await sleep(2 * DAY - 10_000);
    await play(1, 'offer');
    expect((await status()).clocks).toEqual([3 * DAY, DAY]);
    await play(1, 'e5');
    await sleep(DAY - 10_000);
    expect((await status()).clocks).toEqual([2 * DAY, 3 * DAY]);
  });

  test('of Kartentreppe is lost by whoever lets them pass, which is no move of theirs', async () => {
    const { playAny, sleep, status, moves } = await connected('kartentreppe', 2, SLOW);
    await playAny(0);
    await sleep(3 * DAY - 20_000);
    expect((await status()).over).toBe(false);
    await sleep(10_000);
    expect(await status('1')).toMatchObject({
      standing: { winner: 0 },
      clocks: [3 * DAY, 0],
      ownVersion: 0,
    });
    expect((await moves()).at(-1)).toMatch(/^resign/);
  });

  test('runs the time of all who are to decide, and no countdown of seconds', async () => {
    const { playAny, sleep, status, clients } = await connected('hearts', 3, SLOW);
    await playAny(1);
    clients[2].leave();
    await sleep(DAY - 10_000);
    expect(await status()).toMatchObject({
      clocks: [2 * DAY, 3 * DAY, 2 * DAY],
      absence: undefined,
    });
  });

  test('of Blackjack lets a late player sit out, with their days back', async () => {
    const { play, sleep, status, moves } = await connected('blackjack', 2, SLOW);
    await play(0, 'bet 5');
    await sleep(DAY);
    expect([await moves(), (await status()).deadline]).toEqual([['bet 5'], undefined]);
    await sleep(2 * DAY);
    expect([await moves(), (await status()).clocks[1]]).toEqual([['bet 5', 'sitout'], 3 * DAY]);
  });

  test('is due when its flag falls, and outlasts the 30 days of an idle table', async () => {
    const { play, store, loaded, table } = await connected('chess', 2, { clock: { days: 40 } });
    await play(0, 'e4');
    table.close();
    const began = Date.now();
    expect([
      await store.dueTables(began + 40 * DAY - 1),
      await store.dueTables(began + 40 * DAY),
    ]).toEqual([[], [ID]]);
    vi.setSystemTime(began + 69 * DAY);
    await store.deleteIdleSince(Date.now() - 30 * DAY);
    expect((await loaded()).match.version).toBe(1);
    vi.setSystemTime(began + 71 * DAY);
    await expect(loaded()).rejects.toMatchObject({ code: 'noSuchTable' });
  });
});
