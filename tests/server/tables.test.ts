import { describe, expect, test } from 'vitest';
import { errorFor, Refusal } from '../../src/server/refusals.ts';
import { matchOf, seenIn } from '../support/games.ts';
import { attending, Client, OPEN, playMoves, seat } from './client.ts';
import { localServer, sharedLocalServer } from './LocalServer.ts';

const server = sharedLocalServer();
const FOOLS_MATE = ['f3', 'e5', 'g4', 'Qh4#'];

describe('the connection says who moves', () => {
  test('nobody resigns, accepts, flags or takes back for another', async () => {
    const {
      clients: [white, black],
    } = await seat(server, 'chess', { clock: { minutes: 5 } });
    await playMoves([white, black], ['e4', 'offer']);
    const tries = [
      [white, 'resign black'],
      [white, 'e5'],
      [black, 'accept'],
      [white, 'flag'],
      [black, 'flag'],
      [white, 'takeback'],
    ];
    for (const [client, move] of tries) expect(await client.play(move), move).toBe('refused');
    expect(await white.play('accept')).toBe('ok');
  });

  test('a refusal is worded in the language of `attend`', async () => {
    const { table, tokens } = await seat(server, 'chess');
    const black = await attending(server, { table, token: tokens[1], lang: 'de' });
    expect((await black.ask('play', { move: 'flag', version: 0 })).error.message).toMatch(
      /nur die Uhr/,
    );
  });

  test('a connection hears of one table only, and a failed attend changes nothing', async () => {
    const [first, second] = [await seat(server, 'chess'), await seat(server, 'chess')];
    const watcher = await attending(server, { table: first.table });
    await watcher.ask('attend', { table: second.table });
    expect(await watcher.outcome('attend', { table: first.table, token: second.tokens[0] })).toBe(
      'notSeated',
    );
    watcher.heard.length = 0;
    await playMoves(first.clients, ['e4']);
    await playMoves(second.clients, ['d4']);
    await watcher.until(({ version }) => version === 1);
    expect(watcher.heard.map(([, { table }]) => table)).toEqual([second.table]);
  });

  test('everybody sees who is connected', async () => {
    const {
      table,
      tokens,
      clients: [ann, ben],
    } = await seat(server, 'kartentreppe');
    ben.close();
    expect((await ann.until(({ present }) => present.length === 1)).present).toEqual([0]);
    await attending(server, { table, token: tokens[1] });
    await ann.until(({ present }) => present.length === 2);
  });
});

describe('asking', () => {
  test('a takeback needs the other’s yes, and returns to the asker’s turn', async () => {
    const { clients } = await seat(server, 'chess');
    const [white, black] = clients;
    await playMoves(clients, ['e4']);
    expect(await black.outcome('propose', { what: 'takeback' })).toBe('refused');
    await playMoves(clients, ['e5']);
    expect([
      await white.outcome('propose', { what: 'takeback' }),
      await white.outcome('propose', { what: 'takeback' }),
    ]).toEqual(['ok', 'refused']);
    expect(await black.until(({ proposal }) => proposal)).toMatchObject({
      version: 2,
      proposal: { what: 'takeback', seats: [0] },
    });
    await black.ask('propose', { what: 'takeback' });
    const after = await white.until(({ version }) => version === 4);
    expect([after.seen.plies, after.toMove, after.proposal]).toEqual([0, 0, undefined]);
  });

  test.each([
    ['takeback', ['e4', 'e5']],
    ['rematch', FOOLS_MATE],
  ])(
    'an answer to a withdrawn %s neither asks anew nor answers the next question',
    async (what, moves) => {
      const { clients } = await seat(server, 'chess');
      const [white, black] = clients;
      await playMoves(clients, moves);
      await white.ask('propose', { what });
      const { question } = white.status.proposal;
      await white.ask('decline', { question });
      expect(await black.outcome('propose', { what, question })).toBe('stale');
      expect(black.status.proposal).toBeUndefined();

      await white.ask('propose', { what });
      expect(await black.outcome('propose', { what, question })).toBe('stale');
      expect(await black.outcome('decline', { question })).toBe('stale');
      expect(black.status).toMatchObject({ version: moves.length, proposal: { seats: [0] } });
      expect(await black.outcome('propose', black.status.proposal)).toBe('ok');
      await white.until(({ version, next }) => next ?? version > moves.length);
    },
  );

  test('of a withdrawal and a yes at the same moment, exactly one is carried out', async () => {
    for (let times = 0; times < 10; times++) {
      const { clients } = await seat(server, 'chess');
      const [white, black] = clients;
      await playMoves(clients, ['e4']);
      await white.ask('propose', { what: 'takeback' });
      const { question } = white.status.proposal;
      const outcomes = await Promise.all([
        white.outcome('decline', { question }),
        black.outcome('propose', { what: 'takeback', question }),
      ]);
      const { version, proposal } = await black.ask('attend', { table: black.status.table });
      expect(outcomes).toEqual(version === 1 ? ['ok', 'stale'] : ['stale', 'ok']);
      expect(proposal).toBeUndefined();
    }
  });

  test('a yes to one draw offer does not accept the next', async () => {
    const { clients } = await seat(server, 'chess');
    const [white, black] = clients;
    await playMoves(clients, ['offer']);
    const { version } = black.status;
    await black.play('decline');
    await playMoves(clients, ['offer']);
    expect(await black.outcome('play', { move: 'accept', version })).toBe('stale');
    expect(white.status.over).toBe(false);
  });

  test('nobody asks for a takeback or a draw a third time in a row', async () => {
    const { clients } = await seat(server, 'chess');
    const [white, black] = clients;
    await playMoves(clients, ['e4', 'e5']);
    for (let times = 0; times < 2; times++) {
      await white.ask('propose', { what: 'takeback' });
      await black.ask('decline');
      await playMoves(clients, ['offer']);
      await black.play('decline');
      await white.until(({ version }) => version === 4 + 2 * times);
    }
    expect([
      await white.outcome('propose', { what: 'takeback' }),
      await white.play('offer'),
    ]).toEqual(['refused', 'refused']);
    expect(white.status.legal).not.toContain('offer');
    expect(await black.outcome('propose', { what: 'takeback' })).toBe('ok');
  });

  test('a rematch is a new table with the colours changed, for the same tokens', async () => {
    const { clients, tokens } = await seat(server, 'chess', { clock: { minutes: 5 } });
    expect(await clients[0].outcome('propose', { what: 'rematch' })).toBe('refused');
    await playMoves(clients, FOOLS_MATE);
    // Both ask at the same moment.
    await Promise.all(clients.map((client) => client.ask('propose', { what: 'rematch' })));
    const { next } = await clients[0].until((status) => status.next);
    const { status } = await attending(server, { table: next, token: tokens[0] });
    expect(status).toMatchObject({
      version: 0,
      seats: [1],
      players: ['Guest 1', 'Ann'],
      clocks: [300_000, 300_000],
      waiting: false,
    });
  });
});

test.each([
  ['chess', {}, ['Guest 1 2', 'Guest 1 1']],
  // Its two games are paired by the names, and it swaps no seats.
  ['kartentreppe', { match: { game: 1 } }, ['Guest 1', 'Guest 1']],
])('namesakes are shown as before in a rematch of %s %o', async (game, setup, players) => {
  const namesakes = { ...setup, players: [{ name: 'Guest 1' }, OPEN] };
  const { clients, tokens } = await seat(server, game, namesakes);
  while (!clients[0].status.over) {
    const { legal } = clients.find(({ status }) => status.seats.includes(status.toMove)).status;
    await playMoves(clients, [game === 'chess' ? 'resign' : legal[0]]);
  }
  for (const client of clients) await client.ask('propose', { what: 'rematch' });
  const { next } = await clients[0].until((status) => status.next);
  const { status } = await attending(server, { table: next, token: tokens[0] });
  expect(status.players).toEqual(players);
});

describe('giving up', () => {
  test.each([
    ['kartentreppe', ['resign seat 1']],
    ['chess', ['resign black']],
  ])('%s is lost by whoever leaves, and its save replays', async (game, moves) => {
    const {
      clients: [ann, ben],
    } = await seat(server, game);
    await ben.ask('leave');
    expect(await ann.until(({ over }) => over)).toMatchObject({
      standing: { winner: 0 },
      seen: { ending: 'resignation' },
    });
    const { save } = await ann.ask('save');
    expect(save.moves).toEqual(moves);
    expect(seenIn(matchOf(save)).ending).toBe('resignation');
  });
});

describe('Blackjack', () => {
  test('takes bets in any order, each for the sender’s own seat', async () => {
    const players = [{ name: 'Ann', chips: 10 }, { name: 'Abe' }, OPEN];
    const {
      clients: [tablet, phone],
    } = await seat(server, 'blackjack', { players });
    expect([tablet, phone].map(({ status }) => status.legal.includes('bet 5'))).toEqual([
      true,
      true,
    ]);
    expect([
      await tablet.play('bet 500'),
      await phone.play('bet 5 seat 0'),
      await phone.play('bet 25'),
    ]).toEqual(['refused', 'refused', 'ok']);
    const { seen, awaited } = await tablet.until(({ version }) => version === 1);
    expect([seen.seats.map(({ chips }) => chips), awaited]).toEqual([
      [10, 1000, 975],
      [0, 1],
    ]);
  });

  test('counts down for a player only while another is there and waiting', async () => {
    const {
      clients: [ann, ben],
    } = await seat(server, 'blackjack');
    expect(ann.status.deadline).toBeUndefined();
    await ben.play('bet 5');
    const { deadline } = await ann.until(({ version }) => version === 1);
    expect([deadline.seats, Math.ceil(deadline.leftMs / 10_000)]).toEqual([[0], 3]);
    ben.close();
    expect((await ann.until(({ present }) => present.length === 1)).deadline).toBeUndefined();
  });
});

test('nobody is dismissed before the table’s wait is over', async () => {
  const { clients } = await seat(server, 'chess');
  expect(await clients[1].outcome('dismiss')).toBe('refused');
  clients[0].close();
  await clients[1].until(({ absence }) => absence);
  expect(await clients[1].outcome('dismiss')).toBe('refused');
});

test('a last yes makes the rematch of its own table, although its sender goes on at once', async () => {
  const [own, other] = [await seat(server, 'chess'), await seat(server, 'chess')];
  for (const { clients } of [own, other]) {
    await playMoves(clients, ['resign']);
    await clients[0].ask('propose', { what: 'rematch' });
  }
  const [agreed, elsewhere] = await Promise.all([
    own.clients[1].outcome('propose', { what: 'rematch' }),
    own.clients[1].ask('attend', { table: other.table, token: other.tokens[1] }),
  ]);
  expect([agreed, elsewhere.next]).toEqual(['ok', undefined]);
  await own.clients[0].until(({ next }) => next);
});

test('a mistyped code leaves no table in memory', async () => {
  const own = await localServer();
  const client = await Client.connect(own);
  expect(await client.outcome('attend', { table: 'BBBBBBBBBB' })).toBe('noSuchTable');
  expect(await own.metric('spieltisch_open_tables')).toBe(0);
});

test('a refusal whose words throw is still answered', () => {
  const refusal = new Refusal('refused', () => JSON.parse('{'));
  expect(errorFor(refusal, 'play', 'en')).toMatchObject({
    code: 'refused',
    message: 'That is not possible now.',
  });
});
