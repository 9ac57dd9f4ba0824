import { describe, expect, test } from 'vitest';
import { words } from '../support/games.ts';
import { call } from './call.ts';
import { AUCTION, HIGHER, LOTS, NIM, nimWith } from './games.ts';
import { BOTS, python, pythonProgram } from './programs.ts';
import { scratch } from './run.ts';

// `simulate`, with games that are not ours.

const PROGRAMS = {
  'first.py': pythonProgram('turn["legal"][0]'),
  'last.py': pythonProgram('turn["legal"][-1]'),
};
const [FIRST, LAST] = [python('first.py'), python('last.py')];

function simulated(game, players, args, files = {}) {
  const cwd = scratch({ ...BOTS, ...PROGRAMS, ...files });
  return call(['simulate', game, '--threads', '1', '--players', players, ...words(args)], { cwd });
}

async function meansOf(...args) {
  const { games, players } = JSON.parse((await simulated(...args)).stdout);
  return [games, ...players.map(({ mean }) => mean)];
}

describe('simulate', () => {
  test('gives every entrant every seat', async () => {
    // If all take one stick, the fifteenth goes to the third seat.
    const third = expect.closeTo(1 / 3);
    expect(await meansOf(NIM, FIRST, '--seats 3 --games 4 --json')).toEqual([
      6,
      third,
      third,
      third,
    ]);
  });

  test('splits a shared win, goes by ranks, and hands the options to its threads', async () => {
    // The highest bid is a loss on the first lot and a gain over all five.
    const players = [LAST, FIRST, FIRST].join();
    const args = `--games 3 --json -o lots=[${LOTS.with(4, 90_000).join()}]`;
    expect(await meansOf(AUCTION, players, `${args} -o rounds=1`)).toEqual([3, 0, 0.5, 0.5]);
    expect(await meansOf(AUCTION, players, `${args} -o rounds=5`)).toEqual([3, 1, 0, 0]);
  });

  test('tells a player alone their mean score', async () => {
    const [, higher] = await meansOf(HIGHER, 'first.mjs', '--games 2 --seed same --json');
    const [, lower] = await meansOf(HIGHER, LAST, '--games 2 --seed same --json');
    // Each of the five cards is the one or the other.
    expect(higher + lower).toBe(5);
  });

  test('takes a game’s own measure and levels', async () => {
    const own = nimWith(`levels: ['dim', 'bright'], measure: {
      results: () => [7, 1],
      words: { en: { heading: 'Sticks.' } },
    }`);
    expect(
      (
        await call(words('simulate own.mjs --games 2 --threads 1'), {
          cwd: scratch({ 'own.mjs': own }),
        })
      ).stdout,
    ).toMatch(/Sticks\. Each deal is played twice.*\nbright: 4 .*\ndim: 4 /);
  });

  test.each([
    ['observe: () => { throw new Error("oops"); }', /“nim”: observe threw an error: oops/],
    ['measure: { results: () => [1] }', /“nim”: measure.results must return a number for each/],
    ['candidates: () => []', /“nim”: .*no legal move/],
    ['awaited: () => []', /“nim”: .*cannot go on/],
  ])('blames no bot for a game with %s', async (part, message) => {
    const files = { 'own.mjs': nimWith(part) };
    const { status, stderr } = await simulated('own.mjs', `${FIRST},easy`, '--games 2', files);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stderr).toMatch(/^spieltisch: The game .*\n$/);
  });
});
