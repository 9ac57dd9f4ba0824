import { describe, expect, test, vi } from 'vitest';
import { assign, createMachine } from 'xstate';
import { game as chess } from '../../machines/chess/game.ts';
import { defineGame, pick } from '../../src/library/core.ts';
import { play } from '../../machines/core/match.ts';
import { toMove } from '../../machines/core/moment.ts';
import { judge } from '../../src/advice/judging.ts';
import { search } from '../../src/advice/search/search.ts';
import thirtyOne from '../../src/starter/game.ts';
import four from '../games/four.js';
import { atRandom, duel, questionAt, searching, tableOf } from '../support/duel.ts';

const mean = (shares) => shares.reduce((sum, share) => sum + share) / shares.length;
const after = (start, moves) =>
  moves.reduce((match, move) => play(match, { seats: [toMove(match)] }, move).value, start);
const drops = (...columns) =>
  after(
    tableOf(four, 2, 'a'),
    columns.map((column) => `drop ${column}`),
  );

describe('against random play', () => {
  test('medium wins at four in a row', () => {
    const shares = duel(four, searching(four, 'medium'), atRandom, { games: 4 });
    expect(shares).toEqual([1, 1, 1, 1]);
  });

  test.each([
    [2, 0.7],
    [4, 0.35],
  ])('even easy wins at Thirty-One with %i seats at least %f', (seats, share) => {
    const terms = { games: 20, seats, options: { rounds: 1 } };
    const shares = duel(thirtyOne, searching(thirtyOne, 'easy'), atRandom, terms);
    expect(mean(shares)).toBeGreaterThanOrEqual(share);
  });
});

test.each([
  ['takes a win', [0, 6, 0, 6, 0, 6], ['drop 0']],
  ['stops one', [0, 6, 0, 6, 1, 6], ['drop 6']],
  ['sees that two in an open row become an open three', [2, 2, 3], ['drop 1', 'drop 4']],
])('hard %s', (_, columns, right) => {
  expect(right).toContain(search(four, questionAt(drops(...columns), 'hard')).move);
});

/** Take 7 points, or go on to call a hidden coin for 10. A search that peeks at its sample goes on. */
const coin = defineGame({
  id: 'coin',
  players: { min: 1, max: 1 },
  machine: createMachine({
    context: { side: 'heads', points: 0 },
    output: ({ context }) => ({ scores: [context.points] }),
    initial: 'setup',
    states: {
      setup: { on: { start: 'choosing' } },
      choosing: { on: { take: { target: 'over', actions: assign({ points: 7 }) }, go: 'calling' } },
      calling: {
        on: {
          call: {
            target: 'over',
            actions: assign(({ context, event }) => ({
              points: 10 * (event.side === context.side),
            })),
          },
        },
      },
      over: { type: 'final' },
    },
  }),
  awaited: () => [0],
  candidates: () => [
    { type: 'take' },
    { type: 'go' },
    { type: 'call', side: 'heads' },
    { type: 'call', side: 'tails' },
  ],
  observe: ({ context: { points } }) => ({ points }),
  sample: ({ seed }) => ({ side: pick(['heads', 'tails'], seed), points: 0 }),
});

test('a later choice cannot depend on what the seat will still not know', () => {
  const { move, values } = search(coin, questionAt(tableOf(coin, 1, 'a'), 'hint'));
  expect([move, values.take]).toEqual(['take', 7]);
  expect(values.go).toBeCloseTo(5, 0);
});

test('a sample is given the seat’s knowledge alone, and the same question gets the same answer', () => {
  const sample = vi.fn(thirtyOne.sample);
  const match = after(tableOf(thirtyOne, 3, 'a'), ['draw']);
  const question = structuredClone(questionAt(match, 'easy'));
  expect(search({ ...thirtyOne, sample }, question)).toEqual(search(thirtyOne, question));
  const { seen, log } = question;
  expect(sample.mock.lastCall).toEqual([{ seen, log, seat: 0, seed: expect.any(String) }]);
  expect(seen.hands[1]).toEqual([null, null, null]);
});

test('with no time at all it plays one game out, and still moves', () => {
  const sample = vi.fn(four.sample);
  const clock = vi.spyOn(performance, 'now');
  clock.mockImplementation(() => 1000 * clock.mock.calls.length);
  const { move } = search({ ...four, sample }, { ...questionAt(drops(), 'hard'), limitMs: 0 });
  clock.mockRestore();
  expect([move, sample.mock.calls.length]).toEqual([expect.stringMatching(/^drop \d$/), 1]);
});

test('a review marks a move that loses at once, and not the hint', () => {
  const match = drops(0, 6, 0, 6, 1, 6);
  const markOf = (played) =>
    judge(four, 0, 0, played, search(four, { ...questionAt(match, 'review'), played })).mark;
  expect(markOf('drop 3')).toBe('blunder');
  expect(markOf(search(four, questionAt(match, 'hint')).move)).toBeUndefined();
});

test('it weighs no resignation and no offer', () => {
  const match = tableOf(chess, 2, 'a', { fen: '7k/8/8/8/8/8/7p/K7 w - - 0 1' });
  const { values } = search(chess, questionAt(match, 'medium'));
  expect(Object.keys(values).toSorted()).toEqual(['Ka2', 'Kb1', 'Kb2']);
});

test.each([
  [() => undefined, /sample must return a whole context/],
  [({ seen }) => ({ ...seen, mover: 1 }), /sample must allow each of the seat’s moves/],
])('a wrong sample is named as the fault', (sample, cause) => {
  expect(() => search({ ...four, sample }, questionAt(drops(), 'easy'))).toThrow(cause);
});
