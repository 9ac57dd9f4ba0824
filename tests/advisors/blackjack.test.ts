import { expect, test } from 'vitest';
import { edge } from '../../machines/blackjack/advice/calculator.ts';
import { advisor } from '../../machines/blackjack/advisor.ts';
import { questionFor } from '../../machines/core/advisor.ts';
import {
  anySeed,
  forAll,
  legalTexts,
  matchOf,
  playRandomly,
  saveOf,
  words,
} from '../support/games.ts';
import figures from './blackjack.figures.json';

const card = (value, suit) => `${{ 1: 'A', 10: 'T' }[value] ?? value}${suit}`;

function advise(cards, purpose = 'hint', { seats = 1, ...rules } = {}) {
  const players = Array.from({ length: seats }, () => ({ name: 'P' }));
  const match = matchOf(
    saveOf('blackjack', { players, rules, cards }, Array(seats).fill('bet 10')),
  );
  return advisor.advise(questionFor(match, 0, purpose));
}

test.each(figures.hands)(
  '%i and %i against %i have their exact values',
  (first, second, up, stand, hit, double, split) => {
    const exact = Object.entries({ stand, hit, double, split }).filter(
      ([, value]) => value !== null,
    );
    const { values } = advise([card(first, 'D'), card(up, 'H'), card(second, 'S'), '7C']);
    expect(values).toEqual(
      Object.fromEntries(exact.map(([move, value]) => [move, expect.closeTo(value, 5)])),
    );
  },
);

test.each(figures.tables)('the edge of table %# is exact', ({ rules, bestPlay }) => {
  expect(edge(rules)).toBeCloseTo(bestPlay, 6);
});

test('the other players’ cards count: with all fives gone, 16 is worse to hit', () => {
  const hit = (others) =>
    advise(words(`TD ${others[0]} TH 6S ${others[1]} 7C`), 'hint', { seats: 3 }).values.hit;
  expect(hit(['5D 5H', '5S 5C'])).toBeLessThan(hit(['9D 9H', '9S 9C']));
});

test('insurance is worth what the unseen tens make it', () => {
  // Sixteen tens among 49 cards, for half a bet at 2:1.
  const { move, values } = advise(words('2D AH 3S 7C'), 'hint', { insurance: true });
  expect([move, values.insure]).toEqual(['decline', expect.closeTo(16 / 49 - 0.5 * (33 / 49), 9)]);
});

test.each(['easy', 'medium', 'hard'])(
  'the hole card does not change the move of a %s player',
  (level) => {
    expect(advise(words('TD 9H 6S 2C'), level)).toEqual(advise(words('TD 9H 6S KC'), level));
  },
);

test('every level finds a legal move with finite values, down to the last card of the shoe', () => {
  const players = Array.from({ length: 7 }, () => ({ name: 'P', chips: 3000 }));
  forAll(6, anySeed, (seed) => {
    const match = matchOf(
      saveOf('blackjack', { players, rules: { insurance: true } }, Array(7).fill('bet 1'), seed),
    );
    const check = () => {
      for (const level of match.toMove === null ? [] : ['easy', 'medium', 'hard']) {
        const { move, values } = advisor.advise(questionFor(match, match.toMove, level));
        expect(legalTexts(match)).toContain(move);
        expect(Object.values(values).filter((value) => !Number.isFinite(value))).toEqual([]);
      }
    };
    while (match.check('hit').ok) {
      check();
      match.play(match.check('split').ok ? 'split' : 'hit');
    }
    playRandomly(match, seed, { visit: check, patience: match.moves.length + 12 });
  });
});
