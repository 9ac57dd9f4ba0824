import { describe, expect, test } from 'vitest';
import { DECK } from '../../machines/core/cards.ts';
import { logOf } from '../../machines/core/match.ts';
import { readSetup } from '../../machines/core/setup.ts';
import { standingOf } from '../../machines/core/standing.ts';
import { explain } from '../../src/text/problems.ts';
import { FOUR, games, legalTexts, matchOf, saveOf, words } from '../support/games.ts';
import { BOBS_MOON, holding, tableOf } from '../support/hearts.ts';

const { hearts: game } = games;
const seenBy = (match, viewer) => game.observe(match.snapshot, viewer);
const whyNot = (match, text, seat) => explain(match.check(text, seat).problem, 'en', game);
const plays = (cards) => words(cards).map((card) => `play ${card}`);

describe('passing', () => {
  // Seat 0 has the diamonds, seat 1 the hearts, seat 2 the spades and seat 3 the clubs.
  const dealt = (...moves) => matchOf(saveOf('hearts', { deck: DECK }, moves));

  test('is by all at once, with the cards in any order and spelling', () => {
    const match = dealt('PASS as 10s 2S seat 2');
    expect(match.play('pass A♦, 2♦, K♦', 0).ok).toBe(true);
    expect(match.moves).toEqual(['pass 2S TS AS seat 2', 'pass 2D KD AD']);
    expect(game.awaited(match.snapshot)).toEqual([1, 3]);
    expect(match.legal(1)).toHaveLength((13 * 12 * 11) / 6);
    expect(match.play('pass 3S 4S 5S', 2).ok).toBe(false);
  });

  test.each(['2D 3D', '2D 3D 4D 5D', '2D 2D 3D', '2D 3D 2H'])('refuses %s', (cards) => {
    expect(whyNot(dealt(), `pass ${cards}`, 0)).toBe('Pass three different cards from your hand.');
  });

  test('shows the cards only to the next seat, and only once all have passed', () => {
    const match = dealt('pass 2D 3D 4D', 'pass 2H 3H 4H', 'pass 2S 3S 4S');
    const told = (seat) => JSON.stringify([seenBy(match, seat), logOf(match.state, [seat])]);
    expect(told(1)).not.toMatch(/"\wD"/);
    match.play('pass 2C 3C 4C');
    expect(seenBy(match, 1).received).toEqual(words('2D 3D 4D'));
    expect(told(2)).not.toMatch(/"\w[DC]"/);
    expect(match.toMove).toBe(0);
  });
});

describe('a card', () => {
  const HANDS = [
    '2C 3C 4C 5C 6C 7C 8C 9C TC JC QC 2D 2H',
    'KC AC 3H 4H 5H 6H 7H 8H 9H TH JH QH KH',
    '3D 4D 5D 6D 7D 8D 9D TD JD QD KD QS AH',
    '2S 3S 4S 5S 6S 7S 8S 9S TS JS KS AS AD',
  ];
  const after = (cards) => matchOf(holding(HANDS, cards));

  test.each([
    ['', '3C', 'The first trick begins with the lowest club.'],
    ['', 'AC', 'That card is not in your hand.'],
    ['2C', '3H', 'You must follow suit.'],
    ['2C AC', 'QS', 'No heart or queen of spades on the first trick.'],
    ['2C AC', 'AH', 'No heart or queen of spades on the first trick.'],
    ['2C AC 3D 2S', '3H', 'No heart may be led until one has been played.'],
  ])('after “%s” is refused if it is %s', (before, card, reason) => {
    const match = after(before);
    expect(whyNot(match, `play ${card}`, match.toMove)).toBe(reason);
  });

  test('may be a heart that is led from a hand of nothing else, though only the queen has fallen', () => {
    const match = after('2C AC 3D 2S  KC QS 3S 3C');
    expect(seenBy(match, 1)).toMatchObject({ taken: [0, 13, 0, 0], areHeartsBroken: false });
    expect(legalTexts(match)).toEqual(plays('3H 4H 5H 6H 7H 8H 9H TH JH QH KH'));
  });
});

describe('a hand', () => {
  const ended = (rest, setup) =>
    matchOf(holding(BOBS_MOON.hands, `${BOBS_MOON.toLastChance} ${rest}`, setup));
  const [MOON, STOPPED] = ['2H AC TH JS QH', 'QH 2H AC TH JS'];

  test('scores the points taken, and the next is dealt by itself', () => {
    const seen = seenBy(ended(STOPPED), 0);
    expect(seen).toMatchObject({ scores: [3, 21, 2, 0], taken: [0, 0, 0, 0], trick: [] });
    expect(seen.hand).toHaveLength(13);
  });

  test('in which one takes all gives the others 26', () => {
    expect(seenBy(ended(MOON), 0).scores).toEqual([26, 0, 26, 26]);
  });

  test('ends the game when the target is reached, and the lowest wins', () => {
    expect(ended(STOPPED, { target: 22 }).toMove).not.toBeNull();
    expect(standingOf(ended(STOPPED, { target: 21 }).state)).toEqual({
      scores: [3, 21, 2, 0],
      ranks: [3, 4, 2, 1],
      winner: 3,
    });
    expect(standingOf(ended(MOON, { target: 26 }).state).ranks).toEqual([2, 1, 2, 2]);
  });
});

test.each([
  [3, DECK.filter((card) => card !== '2D'), true],
  [3, DECK.filter((card) => card !== '3D'), false],
  [3, DECK, false],
  [4, DECK.with(0, 'KD'), false],
  [5, DECK.filter((card) => card !== '2D' && card !== '2C'), true],
])('a deck for %i must be that table’s cards, each once (%#)', (count, deck, isRight) => {
  expect(readSetup(game, { players: tableOf(count), deck }).ok).toBe(isRight);
});

test('the target is 100 by default', () => {
  expect(readSetup(game, { players: FOUR }).value.target).toBe(100);
});
