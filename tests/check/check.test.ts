import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { assign, createMachine } from 'xstate';
import { DECK } from '../../machines/core/cards.ts';
import { resume } from '../../machines/core/resume.ts';
import { check } from '../../src/library/check.ts';
import { AUTHORS_GAMES } from '../support/authors.ts';
import { failing, FAULTS, isKing, noting, offering } from './faults.ts';
import { parts, pips } from './games.ts';

const GAMES = 30;

test.each(FAULTS)('finds %s', async (_, planted, message, fewest) => {
  const game = pips(planted);
  const { ok, faults } = await check(game, { games: GAMES });
  expect(faults.map((fault) => fault.message)).toContainEqual(expect.stringMatching(message));
  const { save } = faults.find((fault) => message.test(fault.message));
  expect(ok).toBe(false);
  expect(save.moves).toHaveLength(fewest);
  expect(save.moves.length === 0 || resume(game, save).ok).toBe(true);
});

test('names the move that throws, which the save leaves out', async () => {
  const game = pips(noting(assign(failing(isKing))));
  const [{ save }] = (await check(game, { games: GAMES })).faults;
  expect(() => resume(game, { ...save, moves: [save.fault.move] })).toThrow('planted');
});

test('outlasts a game that never returns', async () => {
  const spin = ({ context }) => {
    while (context.turns === 2);
    return [context.mover];
  };
  const { faults } = await check(pips({ awaited: spin }));
  expect(faults).toMatchObject([
    { message: expect.stringMatching(/hangs: awaited does not return/) },
  ]);
  expect(faults[0].save.moves).toHaveLength(2);
});

test('outlasts a chart that hangs before it starts', async () => {
  const { config, implementations } = pips().machine;
  const context = () => {
    for (;;);
  };
  const machine = createMachine({ ...config, context }, implementations);
  const { faults } = await check({ ...pips(), machine });
  expect(faults[0].message).toMatch(/in its first state, does not return/);
});

test('outlasts a model that hangs', async () => {
  const setup = () => {
    for (;;);
  };
  await expect(check(pips({ model: { setup } }))).rejects.toThrow('model.setup does not return');
});

// The first move is one of four, and its card one of two in 52: one game in 104.
test.each(['a', 'b'])('finds a fault of one game in a hundred, with the seed %s', async (seed) => {
  const isDue = ({ context, event }) =>
    context.turns === 0 && event.card === context.hands[0].at(-1);
  const score = assign(failing((args) => isDue(args) && /^7[HS]/.test(args.event.card)));
  const game = pips({ actions: { score }, hidden: undefined, sample: undefined });
  expect((await check(game, { seed })).faults).toHaveLength(1);
});

test('still looks for leaks when time is short', async () => {
  const now = performance.now.bind(performance);
  let lostMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + lostMs);
  onTestFinished(() => clock.mockRestore());
  const { observe } = pips();
  const leakingLate = (snapshot, viewer) => ({
    ...observe(snapshot, viewer),
    ...(lostMs > 0 && { next: snapshot.context.pile[0] }),
  });
  const game = pips({ observe: leakingLate, sample: undefined });
  let foundAfter = Infinity;
  const onProgress = ({ games, faults }) => {
    lostMs = 30_000;
    if (faults > 0) foundAfter = Math.min(foundAfter, games);
  };
  const { faults } = await check(game, { onProgress });
  expect(faults[0].message).toMatch(/hidden text .*at observation.next/);
  expect(foundAfter).toBeLessThan(100);
});

test('finds a fault that only one number of players and one option have', async () => {
  const isDue = ({ context }) => context.hands.length === 3 && context.rounds === 5;
  const { faults } = await check(pips(noting(assign(failing(isDue)))), { games: 200 });
  expect(faults[0].save.setup).toMatchObject({ players: { length: 3 }, rounds: 5 });
});

describe('coverage', () => {
  // Random play would need 8 ** 6 games.
  test('is steered to a guard that only six right moves in a row get past', async () => {
    const CODE = [3, 1, 4, 1, 5, 7];
    const game = pips({
      candidates: () => [...Array(8).keys()].map((digit) => ({ type: 'dial', digit })),
      guards: {
        isOpen: ({ context }) => context.right === CODE.length,
        isSpent: ({ context }) => context.dialled >= CODE.length,
      },
      actions: {
        dial: assign(({ context: { right = 0, dialled = 0 }, event }) => ({
          right: right + Number(right === dialled && event.digit === CODE[right]),
          dialled: dialled + 1,
        })),
      },
      on: { dial: { guard: 'isMover', actions: 'dial' } },
      always: [
        { guard: 'isOpen', target: 'over' },
        { guard: 'isSpent', target: 'over' },
      ],
      hidden: undefined,
      sample: undefined,
    });
    const { transitions } = await check(game, { games: 600 });
    expect(transitions.missed.filter((name) => name.includes('isOpen'))).toEqual([]);
  });

  test('names what no game reaches, which is no fault', async () => {
    const game = pips({
      guards: { never: () => false },
      always: { guard: 'never', target: 'over' },
    });
    expect(await check(game, { games: GAMES })).toMatchObject({
      ok: true,
      faults: [],
      transitions: { reached: 5, total: 6, missed: ['turn — [never] → over'] },
      guards: { missed: ['never says yes (turn, always → over)'] },
    });
  });

  test('is the same for the same seed', async () => {
    const game = pips(noting(assign(failing(isKing))));
    const [one, again, other] = await Promise.all(
      ['x', 'x', 'y'].map((seed) => check(game, { seed, games: GAMES })),
    );
    expect(again).toEqual(one);
    expect(other.faults[0].save.seed).not.toBe(one.faults[0].save.seed);
  });
});

test.each([
  ['every card', DECK],
  ['as many decoys as secrets', ['AS', 'KS', 'red joker', 'black joker']],
])('a list of guesses with %s gives nothing away', async (_, cards) => {
  const guesses = () => cards.map((card) => ({ type: 'ask', card }));
  expect((await check(pips(offering(guesses)), { games: GAMES })).faults).toEqual([]);
});

test('names a move that can be made out of turn, which is no fault', async () => {
  const candidates = (snapshot, seat) => [{ type: 'pass' }, ...parts.candidates(snapshot, seat)];
  const report = await check(pips({ candidates, guards: { isMover: () => true } }), { games: 5 });
  expect(report).toMatchObject({ ok: true, outOfTurn: ['pass'] });
});

test('a game that says so need not end', async () => {
  const guards = { allHavePlayed: () => false, moverHoldsCard: () => false };
  const game = pips({ guards, model: { isOpenEnded: true }, sample: undefined });
  expect((await check(game, { games: 1 })).faults).toEqual([]);
});

test.each(AUTHORS_GAMES)('$id passes', async (game) => {
  const { faults, transitions } = await check(game, { games: GAMES });
  expect([faults, transitions.missed]).toEqual([[], []]);
});
