import { expect, test } from 'vitest';
import { resume } from '../../machines/core/resume.ts';
import { costliestMistake, mistakeAfter } from '../../src/app/replay/mistakes.ts';
import { extend } from '../../src/advice/judging.ts';
import blackjack from '../../src/games/blackjack/index.ts';
import chess from '../../src/games/chess/index.ts';
import { saveOf, words } from '../support/games.ts';

/** A reviewed game in which the moves at these places cost so much. */
function tourOf(game, save, costs, ownSeats) {
  const stops = [];
  resume(game, save, (match) => extend(stops, match));
  const judgements = stops.slice(1).map(({ made: { seat } }, index) => {
    return { index, seat, cost: costs[index] ?? 0, mark: costs[index] && 'mistake' };
  });
  return { game, stops, judgements, ownSeats };
}

const GAME = saveOf('chess', {}, words('a3 a6 b3 b6 c3 c6 d3 d6 e3 e6'));
const COSTS = { 2: 0.1, 3: 0.4, 6: 0.2, 7: 0.1 };
const targets = (tour) => tour.stops.map((_, index) => mistakeAfter(tour, index)?.index);

test('the next mistake lies ahead from any step, and the first follows the last', () => {
  expect(targets(tourOf(chess, GAME, COSTS, [0, 1]))).toEqual([2, 2, 3, 6, 6, 6, 7, 2, 2, 2, 2]);
});

test('an opponent’s mistake is next only once no own one lies ahead', () => {
  expect(targets(tourOf(chess, GAME, COSTS, [0]))).toEqual([2, 2, 6, 6, 6, 6, 7, 2, 2, 2, 2]);
});

test('it does not start over while later moves are still to be judged', () => {
  const tour = tourOf(chess, GAME, COSTS, [0, 1]);
  expect(mistakeAfter({ ...tour, judgements: tour.judgements.slice(0, 5) }, 4)).toBeUndefined();
});

test('the costliest mistake is the player’s own, if they made any', () => {
  expect(costliestMistake(tourOf(chess, GAME, COSTS, [0, 1])).index).toBe(3);
  expect(costliestMistake(tourOf(chess, GAME, COSTS, [0])).index).toBe(6);
  expect(costliestMistake(tourOf(chess, GAME, { 3: 0.4 }, [0])).index).toBe(3);
  expect(costliestMistake(tourOf(chess, GAME, {}, [0]))).toBeUndefined();
});

test('in Blackjack it is the one that cost the most chips', () => {
  const setup = {
    players: [{ name: 'Alice' }],
    rules: { penetration: 0.5 },
    cards: words('TH TC 9H 9C TD TS 9D 9S'),
  };
  const save = saveOf('blackjack', setup, ['bet 10', 'stand', 'again', 'bet 100', 'stand']);
  // Half of 10 chips, and a tenth of 100.
  expect(costliestMistake(tourOf(blackjack, save, { 1: 0.5, 4: 0.1 }, [0])).index).toBe(4);
});
