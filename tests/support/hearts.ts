import { pick } from '../../machines/core/random.ts';
import { FOUR, legalTexts, matchOf, saveOf, words } from './games.ts';

const height = ([rank]) => '23456789TJQKA'.indexOf(rank);
const ascending = (cards) => cards.toSorted((a, b) => height(a) - height(b));

/** Passes its highest cards, leads low, plays its highest card that loses, and discards its worst. */
export function ducker({ seen: { hand, trick }, legal }) {
  if (legal[0].type === 'pass') return `pass ${ascending(hand).slice(-3).join(' ')}`;
  const cards = ascending(legal.map(({ card }) => card));
  const led = trick[0]?.card[1];
  if (!led) return `play ${cards[0]}`;
  if (cards[0][1] !== led) {
    const worst = cards.find((card) => card === 'QS') ?? cards.findLast((card) => card[1] === 'H');
    return `play ${worst ?? cards.at(-1)}`;
  }
  const top = Math.max(...trick.map(({ card }) => (card[1] === led ? height(card) : -1)));
  return `play ${cards.findLast((card) => height(card) < top) ?? cards[0]}`;
}

export const tableOf = (count) => [...FOUR, { name: 'Erin' }].slice(0, count);

export const againstComputers = (count, bot = 'medium') =>
  tableOf(count).map((player, seat) => (seat === 0 ? player : { ...player, bot }));

/** A first hand in which four seats hold these cards once they have passed. Each receives its first three. */
export function holding(texts, plays = '', setup = {}) {
  const hands = texts.map(words);
  const passes = hands.map((_, seat) => hands[(seat + 1) % hands.length].slice(0, 3));
  const deck = hands.flatMap((hand, seat) => [...hand.slice(3), ...passes[seat]]);
  const moves = passes.map((cards) => `pass ${cards.join(' ')}`);
  return saveOf('hearts', { deck, ...setup }, [
    ...moves,
    ...words(plays).map((card) => `play ${card}`),
  ]);
}

/** Bob can take every trick, unless Alice keeps her queen of hearts for the twelfth. */
export const BOBS_MOON = {
  hands: [
    '2C 7C TC 4S 7S TS 4D 7D 9D 6H 8H 2H QH',
    'KC QC JC AS KS QS AD KD QD AH KH JH AC',
    '3C 5C 8C 2S 5S 8S 2D 5D 3H 4H 7H 9H TH',
    '4C 6C 9C 3S 6S 9S 3D 6D 8D 5H TD JD JS',
  ],
  toLastChance: `2C KC 3C 4C  QC 5C 6C 7C  JC 8C 9C TC  AS 2S 3S 4S  KS 5S 6S 7S  QS 8S 9S TS
    AD 2D 3D 4D  KD 5D 6D 7D  QD 3H 8D 9D  AH 4H 5H 6H  KH 7H TD 8H  JH 9H JD`,
};

/** Seeded random play up to the first position whose context fits, or to the end. */
export function playedUntil(setup, fits, seed = 'hearts') {
  const match = matchOf(saveOf('hearts', setup, [], seed));
  while (match.toMove !== null && !fits(match.snapshot.context, match))
    match.play(pick(legalTexts(match), `${seed} ${match.state.version}`));
  return match;
}
