import { describe, expect, test } from 'vitest';
import { count } from '../../machines/blackjack/hand.ts';
import { drawCard } from '../../src/text/terminal-cards.ts';
import { legalTexts, matchOf, refusalOf, saveOf, seenIn, words } from '../support/games.ts';

/** `cards` are in the order of the deal: each player, the up card, each player, the hole card. */
function table(cards, moves, { chips = [1000], ...rules } = {}) {
  const players = chips.map((amount, seat) => ({ name: `P${seat}`, chips: amount }));
  return matchOf(
    saveOf('blackjack', { players, rules, cards: words(cards) }, moves.split(', ').filter(Boolean)),
  );
}

const chipsIn = (match) => seenIn(match).seats.map(({ chips }) => chips);
const handsIn = (match) => seenIn(match).seats[0].hands.map(({ cards }) => cards.join(' '));

describe('cards and hands', () => {
  test('a card prints as its rank and suit', () => {
    expect(drawCard('AS', (_, text) => text)).toBe('[ A♠]');
  });

  test('a deck has 52 cards, and each one dealt leaves it', () => {
    const left = ({ snapshot: { context } }) => context.shoe.length - context.dealt;
    expect(table('2D 9D 3D 9H', 'bet 1').snapshot.context.shoe).toHaveLength(52);
    expect(left(table('2D 9D 3D 9H', 'bet 1'))).toBe(48);
    expect(left(table('2D 9D 3D 9H', 'bet 1, hit'))).toBe(47);
  });

  test.each([
    ['AS 9D', 20, true],
    ['AS 9D 5C', 15, false],
    ['AS AD AC', 13, true],
    ['KS QD 2C', 22, false],
  ])('%s counts %i', (cards, total, soft) => {
    expect(count(words(cards))).toEqual({ total, soft });
  });
});

describe('a round', () => {
  test('is dealt to each player, the dealer, each player and the hole', () => {
    const seen = seenIn(table('2D 3D 4D 5D 6D 7D', 'bet 1, bet 2', { chips: [10, 10] }));
    expect(seen.seats.map(({ hands }) => hands[0].cards)).toEqual([
      ['2D', '5D'],
      ['3D', '6D'],
    ]);
    expect(seen.dealer).toMatchObject({ cards: ['4D', null], total: 4 });
    expect(seen.seats.map(({ chips }) => chips)).toEqual([9, 8]);
  });

  test.each([
    ['a higher total wins', 'TD 9D TH 9H', 'bet 10, stand', 1010],
    ['a lower total loses', 'TD 9D 7H 9H', 'bet 10, stand', 990],
    ['equal totals push', 'TD 9D 8H 9H', 'bet 10, stand', 1000],
    ['a bust dealer pays', 'TD 6D 2H TH KS', 'bet 10, stand', 1010],
    ['the dealer’s blackjack ends it at once', 'TD AD TH KD', 'bet 10', 990],
    ['21 stands by itself', '5D 9D 6H 9H KS', 'bet 10, hit', 1010],
    ['a double takes one card for twice the stake', '2D 9D 3H 9H 2S', 'bet 10, double', 980],
  ])('%s', (_, cards, moves, chips) => {
    const match = table(cards, moves);
    expect([chipsIn(match), legalTexts(match)]).toEqual([[chips], ['again', 'quit']]);
  });

  test('the dealer draws to 17, each card in a step of its own', () => {
    const match = table('TD 2D TH 3H 4S 5S 3C', 'bet 10, stand');
    const sizes = new Set(match.latestSteps.map(({ snapshot }) => snapshot.context.dealer.length));
    expect([seenIn(match).dealer.total, [...sizes]]).toEqual([17, [2, 3, 4, 5]]);
  });

  test('the dealer does not draw against a blackjack alone', () => {
    expect(seenIn(table('AD 2D KH 3H', 'bet 10')).dealer.cards).toEqual(['2D', '3H']);
  });

  test('a split hand gets its second card when its turn comes', () => {
    expect(handsIn(table('KD 9D QH 9H 2S 3S', 'bet 10, split'))).toEqual(['KD 2S', 'QH']);
    expect(handsIn(table('KD 9D QH 9H 2S 3S', 'bet 10, split, stand'))).toEqual(['KD 2S', 'QH 3S']);
  });

  test('aces split once and get one card each', () => {
    const match = table('AD 9D AH 9H AS 2S', 'bet 10, split');
    expect([handsIn(match), seenIn(match).phase]).toEqual([['AD AS', 'AH 2S'], 'result']);
  });

  test('insurance is asked only of those who can afford it, and is lost without a blackjack', () => {
    const match = table('TD TH AD 9D 9H 8D', 'bet 10, bet 10', {
      chips: [14, 15],
      insurance: true,
    });
    expect([match.toMove, legalTexts(match)]).toEqual([1, ['insure', 'decline']]);
    for (const move of ['insure', 'stand', 'stand']) match.play(move);
    expect(chipsIn(match)).toEqual([14, 10]);
  });

  test('a player with less than one chip is out, and the game ends with the last one', () => {
    expect(table('', '', { chips: [0.5, 5] }).toMove).toBe(1);
    expect(seenIn(table('TD 9D 7H 9H', 'bet 5, stand', { chips: [0.5, 5.5] })).ending).toBe(
      'noPlayersLeft',
    );
    expect(seenIn(table('', 'leave')).ending).toBe('noPlayersLeft');
  });

  test.each([
    ['bet 0', 'betTooLow'],
    ['bet -5', 'betTooLow'],
    ['bet 2.5', 'betNotWhole'],
    ['bet 1.000', 'betNotWhole'],
    ['bet ten', 'betNotANumber'],
    ['bet 1e2', 'betNotANumber'],
    ['bet 1001', 'betTooHigh'],
    ['hit', 'notNow'],
  ])('%s is refused as %s', (move, type) => {
    expect(refusalOf(table('', ''), move).type).toBe(type);
  });

  test.each([
    ['bet 10', 'split', { chips: [19] }, 'tooFewChips'],
    ['bet 10', 'double', { chips: [19] }, 'tooFewChips'],
    ['bet 10, hit', 'double', {}, 'doubleTooLate'],
    ['bet 10, hit', 'split', {}, 'notAPair'],
    ['bet 10, split', 'split', { maxHands: 2 }, 'tooManyHands'],
    ['bet 10, split', 'double', { doubleAfterSplit: false }, 'noDoubleAfterSplit'],
    ['bet 10', 'surrender', {}, 'noSurrender'],
    ['bet 10, hit', 'surrender', { surrender: true }, 'surrenderTooLate'],
    ['bet 10, split', 'surrender', { surrender: true }, 'surrenderTooLate'],
  ])('after %s, %s with %j is refused as %s', (moves, move, rules, type) => {
    expect(refusalOf(table('4D 9D 4H 9H 4S', moves, rules), move).type).toBe(type);
  });
});
