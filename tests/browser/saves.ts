import { readFileSync } from 'node:fs';
import { DECK } from '../../machines/core/cards.ts';
import { saveOf, words } from '../support/games.ts';

const cases = JSON.parse(readFileSync('tests/rules/kartentreppe.cases.json', 'utf8'));

function caseNamed(start, length = Infinity) {
  const { setup, moves } = cases.find(({ name }) => name.startsWith(start));
  return saveOf('kartentreppe', setup, moves.slice(0, length));
}

export const FRESH_DEAL = saveOf('kartentreppe', { deck: DECK });
/** Nine turns, which Bob wins 42 to 19. */
export const SHORTEST_GAME = caseNamed('the shortest game');
export const BEFORE_A_DESTROY = caseNamed('the shortest game', 2);
export const STALLING = caseNamed('27 discards', 24);
export const FOOLS_MATE = saveOf('chess', {}, words('f3 e5 g4 Qh4#'));

const SEVEN = words('Alice Bob Carol Dave Erin Frank Grace').map((name) => ({ name }));

/** Seven players who each hold a pair, and split it `times` times. */
export function splittingTable(times) {
  const cards = [
    '8D 8D 8D 8D 8H 8H 8H 6C 8S 8S 8S 8S 8C 8C 8C TC',
    '2D 2H 2S 2C 3D 3H 3S 3C 4D 4H 4S 4C 5D 5H',
  ].flatMap(words);
  const moves = [...Array(7).fill('bet 25'), ...words('split stand stand '.repeat(times))];
  return saveOf(
    'blackjack',
    { players: SEVEN, rules: { decks: 4, surrender: true, insurance: true }, cards },
    moves,
  );
}

export function withLongNames(save) {
  const players = save.setup.players.map((player) => ({
    ...player,
    name: `${player.name}<b>`.padEnd(100, 'W'),
  }));
  return { ...save, setup: { ...save.setup, players } };
}

const BETS = Array(7).fill('bet 25');

/** Seven seats with four hands of three cards each. */
export const FULL_TABLE = saveOf(
  'blackjack',
  {
    players: SEVEN,
    rules: { decks: 8 },
    cards: words(
      `${'8D '.repeat(7)} 6C ${'8H '.repeat(7)} TC ${'8S 8C 2D TD 3D 9H 4S 5H 2C KS '.repeat(7)}`,
    ),
  },
  [...BETS, ...words(`split split split ${'hit stand '.repeat(4)}`.repeat(7))],
);

export const INSURED = saveOf(
  'blackjack',
  {
    players: SEVEN,
    rules: { insurance: true, penetration: 0.75 },
    cards: words('2D 3D 4D 5D 6D 7D 8D AH 9S TS JS QS KS 2S 3S KH'),
  },
  [...BETS, ...Array(7).fill('insure')],
);

export const COUNTED = saveOf(
  'blackjack',
  {
    players: [{ name: 'Alice' }],
    rules: { decks: 6, penetration: 0.75, surrender: true },
    cards: words('2D 8H 3D 9H 4D 8S 5D 9S AD 4C 7D 9C'),
  },
  'bet 10,stand,again,bet 10,stand,again,bet 10'.split(','),
);
