import { expect, test } from 'vitest';
import { logOf } from '../../machines/core/match.ts';
import { roundOf } from '../../src/games/blackjack/views/round.ts';
import { matchOf, saveOf, words } from '../support/games.ts';

test('a Blackjack round is gathered by player, with splits and insurance in the result', () => {
  const setup = {
    players: [{ name: 'Ann' }, { name: 'Ben' }],
    rules: { insurance: true },
    cards: words('8D 5C AH 8S 6C 7H TD 2D TS'),
  };
  const moves = ['bet 10', 'bet 5', ...words('insure decline split stand stand double')];
  const { dealer, players } = roundOf(logOf(matchOf(saveOf('blackjack', setup, moves)).state));
  expect(dealer).toEqual(['AH', '7H']);
  // Against 18, Ann pushes with 18, loses with 10 and loses the insurance. Ben's doubled 21 wins.
  expect([...players.values()]).toMatchObject([
    { bet: 10, cards: ['8D', '8S'], isInsured: true, net: -15 },
    { bet: 5, cards: ['5C', '6C', 'TS'], net: 10 },
  ]);
});
