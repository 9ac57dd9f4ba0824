import { defineGame } from 'spieltisch';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { assign, emit, setup } from 'xstate';
import { logOf } from '../../machines/core/match.ts';
import { setGames } from '../../src/catalog/list.ts';
import { games } from '../../src/games/index.ts';
import { logPage, saveOf } from '../../src/server/table/history.ts';
import { flush } from '../support/rig.ts';
import { pickMove, seededRandom } from './client.ts';
import { ID, storedTable } from './table-rig.ts';

const COLOURS = [{ name: 'red' }, { name: 'green' }];

/** Two seats count up in turn, and each is told its own numbers. */
function counting(id, observe, colour = 'green') {
  const machine = setup({}).createMachine({
    context: { count: 0, colour },
    initial: 'setup',
    states: {
      setup: { on: { start: 'playing' } },
      playing: {
        on: {
          count: {
            guard: ({ context, event }) => event.seat === context.count % 2,
            actions: [
              assign({ count: ({ context }) => context.count + 1 }),
              emit(({ context: { count }, event }) => ({
                type: 'logged',
                entry: { type: 'own', count },
                to: [event.seat],
              })),
            ],
          },
        },
      },
    },
  });
  const awaited = ({ context }) => [context.count % 2];
  return defineGame({
    id,
    players: { min: 2, max: 2 },
    machine,
    awaited,
    candidates: () => [{ type: 'count' }],
    observe,
  });
}

const OWN = [
  counting('plain', ({ context: { count } }) => ({ count })),
  // It looks at the colour only long after the first snapshot is due.
  counting(
    'identity',
    ({ context }) => ({ colour: context.count > 38 && COLOURS.indexOf(context.colour) }),
    COLOURS[1],
  ),
];
beforeAll(() =>
  setGames([
    ...games,
    ...OWN.map((game) => ({ id: game.id, load: async () => ({ default: game }) })),
  ]),
);
afterAll(() => setGames(games));

/** Plays at random until there are so many moves, or the game is over. */
async function playUntil(table, clients, version, random) {
  while (clients[0].status().version < version && !clients[0].status().over) {
    const { toMove } = clients[0].status();
    const status = clients[toMove].status();
    // Kartentreppe would be over too soon.
    const discard =
      status.version % 3 > 0 && status.legal.find((move) => move.startsWith('discard'));
    expect(await table.play(toMove, discard || pickMove(status, random))).toBeTypeOf('number');
  }
  // A snapshot is written after the answer.
  await flush();
  await flush();
}

const everybodyAt = (table) => Promise.all(['0', '1', null].map((key) => table.attend(key, true)));

test.each([
  ['kartentreppe', {}],
  [
    'blackjack',
    {
      players: [
        { name: 'Ann', chips: 5000 },
        { name: 'Ben', chips: 5000 },
      ],
    },
  ],
  ['chess', {}],
  ['plain', {}],
])(
  '%s shows the same from a snapshot as from its first move, and plays on alike',
  async (game, given) => {
    const random = seededRandom(26);
    const stored = await storedTable(game, given);
    let table = stored.open();
    let clients = await everybodyAt(table);
    // The first snapshot, moves after it, and more moves than a snapshot holds.
    for (const version of [32, 37, 130]) {
      await playUntil(table, clients, version, random);
      await expect.poll(() => stored.store.readSnapshot(ID)).toBeDefined();
      // Play goes on from the snapshot, so that the next one is made of a restored game.
      table = stored.open();
      clients = await everybodyAt(table);
      const snapshot = await stored.store.readSnapshot(ID);
      const replayed = stored.open({ code: 'other' });
      const expected = await everybodyAt(replayed);
      // One wait began a moment before the other.
      const told = (all) =>
        all.map(({ heard: [first] }) => ({
          ...first,
          deadline: first.deadline?.seats,
          absence: first.absence?.seats,
        }));
      expect(told(clients)).toEqual(told(expected));
      await flush();
      await stored.store.writeSnapshot(ID, snapshot);
    }
  },
);

test('a table from a snapshot has only its latest moves, and reads the rest when they are asked for', async () => {
  const stored = await storedTable('plain');
  const first = stored.open();
  await playUntil(first, await everybodyAt(first), 650, seededRandom(1));
  await expect.poll(async () => logOf((await stored.loaded()).match).length).toBeLessThan(110);
  const table = stored.open();
  const [frame] = (await table.attend('1', true)).status().view.frames;
  const state = table.state();

  let { entries } = frame;
  for (let { since } = frame.tail; since > 0;) {
    const page = await logPage(state, stored.store, since, [1]);
    [entries, since] = [[...page.entries, ...entries], page.since];
  }
  expect([frame.tail.since, frame.entries.length]).toEqual([550, 50]);
  expect(entries.map(({ count }) => count)).toEqual(
    Array.from({ length: 325 }, (_, index) => 2 * index + 2),
  );
  expect((await saveOf(state, stored.store)).moves).toEqual(Array(650).fill('count'));
});

test('a table without a snapshot is replayed once', async () => {
  const stored = await storedTable('plain');
  const first = stored.open();
  await playUntil(first, await everybodyAt(first), 150, seededRandom(1));
  await expect.poll(async () => logOf((await stored.loaded()).match).length).toBe(107);
  await stored.database.write('DELETE FROM spieltisch_snapshots', []);
  const lengths = [];
  while (lengths.length < 2) {
    const opened = stored.open();
    await opened.attend(null);
    lengths.push(logOf(opened.state().match).length);
    await expect.poll(() => stored.store.readSnapshot(ID)).toBeDefined();
  }
  expect(lengths).toEqual([150, 101]);
});

test('a game that knows an object by its identity gets no snapshot, and the log says so', async () => {
  const stored = await storedTable('identity');
  const first = stored.open();
  await playUntil(first, await everybodyAt(first), 40, seededRandom(1));
  await expect.poll(() => first.log.warn).toHaveBeenCalledOnce();
  expect((await stored.open().attend(null)).status().seen).toEqual({ colour: 1 });
});
