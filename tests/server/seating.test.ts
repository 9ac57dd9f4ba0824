import { describe, expect, test } from 'vitest';
import { attending, Client, DUEL, OPEN } from './client.ts';
import { sharedLocalServer } from './LocalServer.ts';

const server = sharedLocalServer();
const THREE = { players: [{ name: 'Ann' }, OPEN, OPEN] };

async function waitingTable(game = 'blackjack', setup = THREE) {
  const creator = await Client.connect(server);
  const { table, token } = await creator.ask('create', { game, setup });
  await creator.ask('attend', { table, token });
  const guest = await Client.connect(server);
  const joined = await guest.ask('join', { table, name: ' Ben ' });
  await guest.ask('attend', { table, token: joined.token });
  return { table, creator, guest, token: joined.token };
}

describe('seating', () => {
  test('shows who has come, and an id is read however it is typed', async () => {
    const { table, creator } = await waitingTable();
    const typed = ` ${table.slice(0, 5)} – ${table.slice(5)}`.toLowerCase();
    const { status } = await attending(server, { table: typed });
    expect(status).toMatchObject({
      table,
      players: ['Ann', 'Ben', null],
      seats: [],
      present: [0, 1],
      waiting: true,
      seen: null,
      legal: [],
      toMove: null,
    });
    expect([await creator.play('bet 5'), await creator.outcome('save')]).toEqual([
      'refused',
      'notOver',
    ]);
  });

  test('a name of invisible characters is refused like an empty one', async () => {
    const { table } = await waitingTable();
    const client = await Client.connect(server);
    const name = '\u200B\u3164';
    expect([
      await client.outcome('join', { table, name }),
      await client.outcome('create', { game: 'chess', setup: { players: [{ name }, OPEN] } }),
    ]).toEqual(['badRequest', 'badRequest']);
  });

  test('a freed seat’s token is worth nothing, on its connection or a new one', async () => {
    const { table, creator, guest, token } = await waitingTable();
    expect([
      await guest.outcome('free', { seat: 0 }),
      await creator.outcome('free', { seat: 0 }),
      await creator.outcome('free', { seat: 1 }),
    ]).toEqual(['refused', 'refused', 'ok']);
    for (const seatNumber of [1, 2]) await creator.ask('fill', { seat: seatNumber, level: 'easy' });
    expect(await guest.until(({ waiting }) => !waiting)).toMatchObject({
      seats: [],
      legal: [],
      players: ['Ann', 'Computer', 'Computer 2'],
    });
    expect([await guest.play('bet 5'), await guest.outcome('attend', { table, token })]).toEqual([
      'notSeated',
      'notSeated',
    ]);
  });

  test('a change of seats that cannot be made is refused with its own cause', async () => {
    const { creator, guest } = await waitingTable();
    const causes = [
      await guest.ask('fill', { seat: 2, level: 'easy' }),
      await creator.ask('fill', { seat: 1, level: 'easy' }),
      await creator.ask('fill', { seat: 2, level: 'club' }),
      await creator.ask('free', { seat: 2 }),
    ].map(({ error }) => error.message);
    expect(causes).toEqual([
      expect.stringMatching(/whoever set up/),
      expect.stringMatching(/seat that is open/),
      expect.stringMatching(/level.*easy.*medium.*hard/),
      expect.stringMatching(/has taken/),
    ]);
  });

  test('a game’s name is read in any letter case', async () => {
    const { creator } = await waitingTable('BlackJack');
    expect(creator.status.game).toBe('blackjack');
  });

  test('a guest who leaves frees the seat, and a creator who leaves cancels the table', async () => {
    const { table, creator, guest } = await waitingTable();
    await guest.ask('leave');
    await creator.until(({ players }) => players[1] === null);
    await creator.ask('leave');
    expect(await guest.until(({ over }) => over)).toMatchObject({
      cancelled: true,
      waiting: false,
    });
    expect(await guest.outcome('join', { table, name: 'Cy' })).toBe('noSuchTable');
  });

  test('a join that is sent again with its own token takes no second seat', async () => {
    const { table, creator, guest } = await waitingTable('blackjack', {
      players: [...THREE.players, OPEN],
    });
    const join = { table, name: 'Cy', ownToken: 'c'.repeat(22) };
    expect([await guest.ask('join', join), await guest.ask('join', join)]).toEqual([
      { token: join.ownToken },
      { token: join.ownToken },
    ]);
    expect((await creator.until(({ players }) => players[2])).players).toEqual([
      'Ann',
      'Ben',
      'Cy',
      null,
    ]);
  });

  test.each([
    ['seed', { seed: 'x', setup: DUEL }],
    ['seed', { setup: { ...DUEL, seed: 'x' } }],
    ['cards', { setup: { ...DUEL, ' CARDS ': ['AS'] } }],
    ['deck', { deck: [], setup: DUEL }],
    ['imported', { setup: { ...DUEL, Imported: {} } }],
    ['players[1].name', { setup: { players: [{ name: 'Ann' }, { open: false }] } }],
    ['first move', { game: 'chess', setup: { ...DUEL, fen: '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1' } }],
    ['rules.decks', { setup: { ...DUEL, rules: { decks: 9 } } }],
  ])('a table is refused for its %s', async (field, payload) => {
    const client = await Client.connect(server);
    expect((await client.ask('create', { game: 'blackjack', ...payload })).error).toEqual({
      code: 'badRequest',
      message: expect.stringContaining(field),
    });
  });
});
