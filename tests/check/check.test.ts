import { describe, expect, test } from 'vitest';
import { assign } from 'xstate';
import { DECK } from '../../machines/core/cards.ts';
import { resume } from '../../machines/core/resume.ts';
import { check } from '../../src/library/check.ts';
import { AUTHORS_GAMES } from '../support/authors.ts';
import { failing, isKing, noting, offering } from './faults.ts';
import { parts, pips } from './games.ts';

const GAMES = 30;

test('names the move that throws, which the save leaves out', async () => {
  const game = pips(noting(assign(failing(isKing))));
  const [{ save }] = (await check(game, { games: GAMES })).faults;
  expect(() => resume(game, { ...save, moves: [save.fault.move] })).toThrow('planted');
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
