import { expect, test } from 'vitest';
import { strategyFor } from '../../machines/blackjack/advice/strategy.ts';
import { inForce } from '../../machines/blackjack/setup.ts';
import { words } from '../support/games.ts';
import figures from './blackjack.figures.json';

const edge = (rules) => strategyFor(inForce(rules)).edge;

test.each(figures.tables)('the edge of table %# is exact', ({ rules, bestPlay }) => {
  expect(edge(rules)).toBeCloseTo(bestPlay, 6);
});

test('with six decks, each European rule costs what is published for it', () => {
  const usual = edge({ decks: 6 });
  const costs = [{ holeCard: false }, { doubleOn: '9-11' }, { doubleOn: '10-11' }].map(
    (rule) => 100 * (usual - edge({ decks: 6, ...rule })),
  );
  expect(costs).toEqual([0.11, 0.09, 0.18].map((points) => expect.closeTo(points, 1.5)));
});

test('the chart for a shoe is the well-known basic strategy', () => {
  const LETTERS = { hit: 'H', stand: 'S', double: 'D', split: 'P', surrender: 'R' };
  const rowsOf = (rules, ...rows) => {
    const { cells } = strategyFor(inForce({ decks: 6, ...rules }));
    return rows.map((row) =>
      [2, 3, 4, 5, 6, 7, 8, 9, 10, 1].map((up) => LETTERS[cells[`${row} v ${up}`][0][0]]).join(''),
    );
  };
  expect(
    rowsOf({ surrender: true }, 'hard 9', 'hard 12', 'hard 16', 'soft 18', 'pair 4', 'pair 9'),
  ).toEqual(words('HDDDDHHHHH HHSSSHHHHH SSSSSHHRRR SDDDDSSHHH HHHPPHHHHH PPPPPSPPSS'));
  expect(rowsOf({ holeCard: false }, 'hard 11', 'pair 8', 'pair 1')).toEqual(
    words('DDDDDDDDHH PPPPPPPPHH PPPPPPPPPH'),
  );
});
