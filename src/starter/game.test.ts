import { createMatch } from 'spieltisch';
import { check } from 'spieltisch/check';
import { expect, test } from 'vitest';
import game from './game.ts';
import { pointsOf, worthOf } from './rules.ts';

const PLAYERS = ['Ann', 'Ben', 'Cem', 'Dee'].map((name) => ({ name }));

test('only the cards of one suit add up', () => {
  expect(worthOf(['AH', 'KH', 'TH'])).toBe(31);
  expect(worthOf(['AS', '7H', '8H'])).toBe(15);
});

test('a knock earns the stake with the best hand, and costs it otherwise', () => {
  const hands = [
    ['AH', 'KH', '7S'],
    ['9C', '8C', '7C'],
  ] as const;
  expect(pointsOf(hands, 0)).toEqual([11, 24]);
  expect(pointsOf(hands, 1)).toEqual([21, 34]);
});

test('a drawn card is seen only by whoever drew it', () => {
  const match = createMatch(game, { seed: 'monday', setup: { players: PLAYERS } });
  match.play(0, 'draw');
  expect(match.observe(0).hands[0]).not.toContain(null);
  expect(match.observe(1).hands[0]).toEqual([null, null, null, null]);
});

test('nobody moves out of turn', () => {
  const match = createMatch(game, { seed: 'monday', setup: { players: PLAYERS } });
  expect(match.legal(1)).toEqual([]);
  expect(match.play(1, 'draw').ok).toBe(false);
});

// `npx spieltisch check game.ts` plays far more games, and reports at length.
test('the generated tests find no fault, and take every transition', async () => {
  const { faults, transitions } = await check(game, { games: 100 });
  expect(faults).toEqual([]);
  expect(transitions.missed).toEqual([]);
}, 120_000);
