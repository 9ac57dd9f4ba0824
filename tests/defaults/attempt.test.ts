import { expect, test } from 'vitest';
import { attemptWith } from '../../src/defaults/picker/attempt.ts';
import { routesTo } from '../../src/defaults/picker/steps.ts';
import { legalTexts, matchOf, saveOf, seenIn } from '../support/games.ts';

test('a card that no legal move names becomes a move that the chart refuses', () => {
  const match = matchOf(saveOf('hearts'));
  const game = { ...match.game, moves: {} };
  const attempt = (card) => attemptWith(card, routesTo(match.legal()), game);
  expect(attempt(seenIn(match).hand[0])).toBeUndefined();

  while (legalTexts(match)[0].startsWith('pass')) match.play(legalTexts(match)[0]);
  const [lowestClub, other] = seenIn(match).hand;
  expect(attempt(lowestClub)).toBeUndefined();
  expect(match.check(attempt(other)).problem).toMatchObject({ type: 'refused', event: 'play' });
});
