import { describe, expect, test } from 'vitest';
import { attending, Client, OPEN, playMoves } from './client.ts';
import { Evening, opens, REMATCH } from './Evening.ts';
import { localServer, sharedLocalServer } from './LocalServer.ts';

const server = sharedLocalServer();

describe('`start`', () => {
  async function invited(game, setup, names) {
    const creator = await Client.connect(server);
    const made = await creator.ask('create', { game, setup });
    await creator.ask('attend', made);
    const guests = [];
    for (const name of names) {
      const { token } = await creator.ask('join', { table: made.table, name });
      guests.push(await attending(server, { table: made.table, token }));
    }
    return { creator, guests };
  }

  test('begins with those who have come, each with the options of their seat', async () => {
    const players = [
      { ...OPEN, chips: 10 },
      { ...OPEN, chips: 20 },
      { name: 'Ann', chips: 30 },
      OPEN,
    ];
    const { creator, guests } = await invited('blackjack', { players }, ['Ben']);
    expect(await guests[0].outcome('start')).toBe('refused');
    expect(await creator.outcome('start')).toBe('ok');
    expect(creator.status).toMatchObject({
      waiting: false,
      players: ['Ben', 'Ann'],
      seats: [1],
      present: [0, 1],
    });
    for (const client of [creator, ...guests]) await client.ask('leave');
    expect((await creator.ask('save')).save.setup.players).toEqual([
      { name: 'Ben', chips: 10 },
      { name: 'Ann', chips: 30 },
    ]);
    expect(await creator.outcome('start')).toBe('refused');
  });

  test('is refused while the game needs more', async () => {
    const { creator } = await invited('hearts', opens(4), ['Ben']);
    expect((await creator.ask('start')).error).toEqual({
      code: 'refused',
      message: 'This game needs at least 3 players.',
    });
    expect(creator.status).toMatchObject({
      waiting: true,
      players: ['Ann', 'Ben', null, null, null],
    });
  });
});

describe('a latecomer', () => {
  test('needs `wait`, sees no hand and makes no move, and has a seat in the next game', async () => {
    const evening = await Evening.of(server, 'kartentreppe');
    const [ann] = evening.clients;
    expect(await ann.outcome('join', { table: evening.table, name: 'Cy' })).toBe('tableFull');
    const cy = await evening.arrive('Cy');
    const stranger = await attending(server, { table: evening.table });
    expect([cy.status.seats, cy.status.seen]).toEqual([[], stranger.status.seen]);
    expect([await cy.play('resign'), await cy.outcome('propose', { what: 'takeback' })]).toEqual([
      'notSeated',
      'notSeated',
    ]);
    await evening.end('Ann');
    await evening.agree(REMATCH);
    expect(evening.status.players).toEqual(['Ann', 'Cy']);
  });

  test('comes in by the first link, gets a name of their own, and has a token for every table', async () => {
    const evening = await Evening.of(server, 'chess');
    await evening.end('Ann');
    await evening.agree(REMATCH);
    const { status } = await evening.arrive('ann');
    expect(status).toMatchObject({ table: evening.status.table, code: evening.table });
    expect(status.evening.players.map(({ name }) => name)).toEqual(['Ann', 'Guest 1', 'ann 2']);
    const atFirst = await attending(server, { table: evening.table, token: evening.tokens[2] });
    expect(atFirst.status).toMatchObject({ table: evening.table, seats: [], next: status.table });
    expect(await atFirst.outcome('attend', { table: evening.table, token: 'x'.repeat(22) })).toBe(
      'notSeated',
    );
  });

  test('who asks again with the same token is there once', async () => {
    const { table, clients } = await Evening.of(server, 'chess');
    const payload = { table, name: 'Cy', wait: true, ownToken: 'c'.repeat(22) };
    for (const client of clients) expect(await client.outcome('join', payload)).toBe('ok');
    expect(clients[1].status.people).toHaveLength(3);
  });
});

test('a glance tells nobody that its player has come', async () => {
  const { table, tokens, clients } = await Evening.of(server, 'chess');
  clients[1].close();
  await clients[0].until(({ present }) => present.length === 1);
  const { status } = await attending(server, { table, token: tokens[1], glance: true });
  expect(status).toMatchObject({ seats: [1], present: [0] });
});

test('a reaction is one of a few, comes from somebody at the table, and is limited', async () => {
  const own = await localServer({ limitsRates: true });
  const { table, clients } = await Evening.of(own, 'chess');
  const stranger = await attending(own, { table });
  expect(await stranger.outcome('react', { reaction: 'oops' })).toBe('notSeated');
  expect(await clients[1].outcome('react', { reaction: 'you are slow' })).toBe('badRequest');
  const outcomes = [];
  for (let time = 0; time < 4; time++)
    outcomes.push(await clients[1].outcome('react', { reaction: 'oops' }));
  expect(outcomes).toEqual(['ok', 'ok', 'ok', 'tooFast']);
  expect((await stranger.until(({ reaction }) => reaction)).reaction).toEqual({
    by: 1,
    what: 'oops',
  });
  await playMoves(clients, ['e4']);
  expect(clients[0].status.reaction).toBeUndefined();
});
