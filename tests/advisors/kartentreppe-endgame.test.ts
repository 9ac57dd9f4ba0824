import { expect, test } from 'vitest';
import { questionFor } from '../../machines/core/advisor.ts';
import { DECK } from '../../machines/core/cards.ts';
import { generatorFor, seedRandom, shuffle } from '../../machines/core/random.ts';
import { Endgame } from '../../machines/kartentreppe/advice/Endgame.ts';
import { greedy } from '../../machines/kartentreppe/advice/habits.ts';
import { Playout } from '../../machines/kartentreppe/advice/Playout.ts';
import advisor from '../../machines/kartentreppe/advisor.ts';
import { legalTexts, matchOf, saveOf } from '../support/games.ts';
import { dealing } from '../support/kartentreppe.ts';

const TURNS = 3;
const UNSETTLED = [-1, 1];

/** One or two cards in the staircase, and hands small enough to try every line on the chart. */
function endgameOf(number) {
  const [cards] = shuffle(DECK, seedRandom(`endgame ${number}`));
  const take = (count) => cards.splice(0, count).join(' ');
  const [first, second] = [[1], [2], [1, 1]][number % 3];
  return dealing({
    hands: [take(2), take(3)],
    staircase: [take(first), take(second ?? 0)],
    drawPile: take(8),
    scores: [(number * 7) % 31, (number * 11) % 61],
  });
}

/** The worst and the best that seat 0 can be sure of, where a line that is cut off may end anyhow. */
function minimax(game, moves, turns, { headStart, movesOf }) {
  const match = matchOf(saveOf('kartentreppe', {}, moves), game);
  const [own, other] = match.snapshot.context.scores;
  if (match.toMove === null) return Array(2).fill(Math.sign(own - other + headStart));
  if (turns === 0) return UNSETTLED;
  const bounds = movesOf(match).map((move) =>
    minimax(game, [...moves, move], move.startsWith('destroy') ? turns : turns - 1, {
      headStart,
      movesOf,
    }),
  );
  const choose = match.toMove === 0 ? Math.max : Math.min;
  return [0, 1].map((end) => choose(...bounds.map((pair) => pair[end])));
}

const anyMove = (match) => legalTexts(match).filter((move) => move !== 'resign');
const greedyForSeat1 = (match) =>
  match.toMove === 0
    ? anyMove(match)
    : [advisor.advise(questionFor(match.state, 1, 'medium', 'test')).move];

test.each([
  ['the best play', undefined, anyMove, [1, 0, -1, undefined]],
  ['a greedy opponent', greedy, greedyForSeat1, [1, -1, undefined]],
])(
  'the endgame agrees with a plain minimax on the chart, against %s',
  (_, habit, movesOf, expected) => {
    const outcomes = new Set();
    for (let number = 0; number < 45; number++) {
      const game = endgameOf(number);
      const random = generatorFor('test');
      const { context } = matchOf(saveOf('kartentreppe'), game).snapshot;
      const table = new Playout(random).setUp(context, true);
      // A destroy at once would tie in every fifth.
      const headStart = number % 5 === 0 ? 5 - table.lead(0) : 0;
      const [worst, best] = minimax(game, [], TURNS, { headStart, movesOf });
      const outcome = new Endgame(0, headStart, random).solve(table, TURNS, habit);
      expect([number, outcome]).toEqual([number, worst === best ? worst : undefined]);
      outcomes.add(outcome);
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(expected));
  },
);
