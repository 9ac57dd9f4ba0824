import { expect, onTestFinished, test } from 'vitest';
import { BIDS, PASSWORDS } from '../games/auction.js';
import tally from '../games/tally.js';
import { addGames, auction, nim, swap } from '../support/authors.ts';
import { attending, Client, OPEN, playMoves, seat } from './client.ts';
import { localServer, sharedLocalServer } from './LocalServer.ts';

const LOADED = [auction, nim, swap, tally];
addGames(LOADED);
const server = sharedLocalServer();

const ANN = { name: 'Ann' };
const withGuests = (count) => [ANN, ...Array.from({ length: count }, () => OPEN)];
const allReach = (clients, isReached) =>
  Promise.all(clients.map((client) => client.until(isReached)));
const heardBy = (client) => JSON.stringify(client.heard);
const among = (secrets, client) => secrets.filter((secret) => heardBy(client).includes(secret));

/** The log as a screen has it after all that it has heard. */
function logOf({ heard }) {
  const frames = heard.flat().flatMap((status) => status?.view?.frames ?? []);
  return frames.reduce(
    (log, { entries, replacesLog }) => (replacesLog ? entries : [...log, ...entries]),
    [],
  );
}

async function rematch(clients) {
  for (const client of clients)
    expect(await client.outcome('propose', { what: 'rematch' })).toBe('ok');
  return (await clients[0].until(({ next }) => next)).next;
}

test('sealed bids come in any order and stay sealed, through a restart, until the end', async () => {
  const own = await localServer();
  const setup = { players: withGuests(2), rounds: 1 };
  const { table, tokens, clients: before } = await seat(own, 'auction', setup, { screen: true });
  for (const index of [2, 0]) {
    await before[index].play(`bid ${BIDS[index]}`);
    await allReach(before, ({ awaited }) => !awaited.includes(index));
  }
  await own.restart();
  const clients = await Promise.all(
    [...tokens, undefined].map((token) => attending(own, { table, token, screen: true })),
  );
  for (const [index, client] of [...before.entries(), ...clients.entries()]) {
    expect(among(PASSWORDS, client)).toEqual(index < 3 ? [PASSWORDS[index]] : []);
    const bids = [...heardBy(client).matchAll(/"(?:amount|bid)":(\d+)(?!,"text"|\d)/g)];
    expect(new Set(bids.map(([, bid]) => Number(bid)))).toEqual(
      new Set([0, 2].includes(index) ? [BIDS[index]] : []),
    );
    expect(await clients[index].outcome('save')).toBe('notOver');
  }

  await clients[1].play(`bid ${BIDS[1]}`);
  await allReach(clients, ({ over }) => over);
  const late = await attending(own, { table, screen: true });
  expect(logOf(late).filter(({ type }) => ['admitted', 'receipt'].includes(type))).toHaveLength(6);
  for (const client of clients) expect(logOf(client)).toEqual(logOf(late));
  const { save } = await late.ask('save');
  expect(save.moves).toEqual([`bid ${BIDS[2]} seat 2`, `bid ${BIDS[0]}`, `bid ${BIDS[1]}`]);
});

test('a device with two seats has a cover of its own', async () => {
  const players = [ANN, { name: 'Bob' }, OPEN];
  const { clients } = await seat(server, 'swap', { players }, { screen: true });
  const [pair, guest] = clients;
  const handOf = async (index) => {
    expect(pair.status.legal).toEqual([]);
    await pair.ask('cover', { covered: false });
    const { seen, view } = await pair.until(({ legal }) => legal.length > 0);
    expect([view.cover.seat, seen.hand.length]).toEqual([index, 4]);
    return seen.hand;
  };
  expect(pair.status.seen.hand).toBeUndefined();
  const first = await handOf(0);
  await pair.play(pair.status.legal[0]);
  await pair.until(({ version }) => version === 1);
  const second = await handOf(1);
  expect(second.filter((card) => first.includes(card))).toEqual([]);
  expect(
    among(
      [...first, ...second].map((card) => `"${card}"`),
      guest,
    ),
  ).toEqual([]);
});

test.each([2, 3, 4])(
  '%i play nim to its end, and move up a seat for the rematch',
  async (count) => {
    const { tokens, clients } = await seat(server, 'nim', { players: withGuests(count - 1) });
    await playMoves(clients, Array(5).fill('take 3'));
    expect(clients[0].status.standing.winner).toBe(4 % count);
    const { status } = await attending(server, { table: await rematch(clients), token: tokens[0] });
    expect([status.seats, status.waiting]).toEqual([[count - 1], false]);
  },
);

test('whoever leaves a table of three ranks last, is played on after a restart, and is in the rematch', async () => {
  const own = await localServer();
  const { table, tokens, clients: before } = await seat(own, 'nim', { players: withGuests(2) });
  expect(await before[1].outcome('leave')).toBe('ok');
  await own.restart();
  const clients = await Promise.all(tokens.map((token) => attending(own, { table, token })));
  expect(clients[1].status).toMatchObject({ computers: [null, 'medium', null], ownVersion: 1 });
  expect(await clients[1].outcome('leave')).toBe('refused');
  for (;;) {
    const { over, toMove, version } = await clients[0].until((now) => now.toMove !== 1);
    if (over) break;
    const { legal } = await clients[toMove].until((now) => now.version === version);
    await clients[toMove].play(legal.at(-1));
    await clients[0].until((now) => now.version > version);
  }
  expect(clients[0].status.standing.ranks[1]).toBe(3);
  expect((await clients[0].ask('save')).save.moves[0]).toBe('forfeit seat 1');
  const { status } = await attending(own, { table: await rematch(clients), token: tokens[1] });
  expect([status.computers, status.legal.length]).toEqual([[null, null, null], 3]);
});

test('a player of two who runs out of time forfeits', async () => {
  const { clients } = await seat(server, 'nim', { clock: { minutes: 0.01 } });
  await clients[0].play('take 1');
  const { standing, ownVersion } = await clients[1].until(({ over }) => over);
  expect([standing.ranks, ownVersion]).toEqual([[1, 2], 0]);
  expect((await clients[0].ask('save')).save.moves).toEqual(['take 1', 'forfeit seat 1']);
});

test.each([
  ['“lots”', 'auction', { players: withGuests(2), lots: [1, 2, 3, 4, 5] }],
  ['“luck”', 'tally', { players: [{ ...ANN, luck: 7 }, OPEN] }],
  ['at least 3', 'auction', { players: withGuests(1) }],
  ['at most 5', 'auction', { players: withGuests(5) }],
])('a table is refused with %s', async (cause, game, setup) => {
  const { error } = await (await Client.connect(server)).ask('create', { game, setup });
  expect(error).toEqual({ code: 'badRequest', message: expect.stringContaining(cause) });
});

test('a move that needs consent is made by the last yes of all who still play', async () => {
  const { clients } = await seat(server, 'tally', { players: withGuests(3) });
  const [ann, asker, third, leaver] = clients;
  await playMoves(clients, ['add 5']);
  await leaver.ask('leave');
  await allReach(clients, ({ version }) => version === 2);
  expect([asker.status.askable, await asker.play('reset')]).toEqual([['reset'], 'refused']);
  expect(await asker.outcome('propose', { what: 'move', move: 'add 1' })).toBe('refused');

  await asker.ask('propose', { what: 'move', move: 'reset' });
  const { proposal } = await ann.until((now) => now.proposal);
  expect(proposal).toEqual({ what: 'move', move: 'reset', seats: [1], question: 1 });
  expect(await ann.outcome('propose', { what: 'takeback' })).toBe('refused');
  await ann.ask('decline', { question: 1 });
  expect(await third.outcome('propose', { what: 'move', question: 1 })).toBe('stale');

  await asker.ask('propose', { what: 'move', move: 'reset' });
  await ann.ask('propose', { what: 'move', question: 2 });
  expect(ann.status.seen.sum).toBe(5);
  await third.ask('propose', { what: 'move', question: 2 });
  expect(await ann.until(({ version }) => version === 3)).toMatchObject({ seen: { sum: 0 } });
  expect(await asker.outcome('propose', { what: 'move', move: 'reset' })).toBe('refused');
});

test('a rematch that copies its players leaves each their token', async () => {
  const { tokens, clients } = await seat(server, 'tally');
  await playMoves(clients, Array(4).fill('add 5'));
  const { status } = await attending(server, { table: await rematch(clients), token: tokens[0] });
  expect([status.seats, status.players]).toEqual([[1], ['Guest 1', 'Ann']]);
});

test('a table waits for its game to be loaded again', async () => {
  const own = await localServer();
  const { table, tokens, clients } = await seat(own, 'nim');
  await playMoves(clients, ['take 2']);
  onTestFinished(() => addGames(LOADED));
  addGames([]);
  await own.restart();
  const { error } = await (await Client.connect(own)).ask('attend', { table, token: tokens[0] });
  expect(error).toMatchObject({ code: 'noSuchTable', ofGame: true });
  expect(error.message).toMatch(/“nim”.*--load/);
  addGames(LOADED);
  await own.restart();
  expect((await attending(own, { table, token: tokens[0] })).status.seen.sticks).toBe(13);
});

test('a fault of a game is named, quotes nothing, and costs no more than what met it', async () => {
  const { clients: others } = await seat(server, 'nim');
  const { table, tokens, clients } = await seat(server, 'tally');
  const attend = async (token) => (await Client.connect(server)).ask('attend', { table, token });
  const blinded = {
    code: 'refused',
    ofGame: true,
    message: 'The game “tally”: observe threw an error.',
  };

  const { error } = await clients[0].ask('play', { move: 'explode', version: 0 });
  expect(error.message).toBe(
    'The game “tally”: its machine, at the event “explode”, threw an error.',
  );
  expect((await clients[1].until(({ fault }) => fault)).fault).toBe(error.message);

  await playMoves(clients, ['blind nobody']);
  expect((await attend()).error).toEqual(blinded);
  await playMoves(clients, ['add 1']);
  expect(clients[0].status.fault).toBeUndefined();

  await clients[1].play('blind all');
  expect((await attend(tokens[0])).error).toEqual(blinded);
  await playMoves(others, ['take 1']);
  expect(server.output).toContain('observe threw an error');
  expect(server.output + clients.map(heardBy).join()).not.toContain('hidden card');
});
