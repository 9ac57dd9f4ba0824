import { describe, expect, test } from 'vitest';
import { DECK } from '../../machines/core/cards.ts';
import { game } from '../../machines/kartentreppe/game.ts';
import { PAIR, matchOf, refusalOf, saveOf, seenIn, words } from '../support/games.ts';
import { dealing } from '../support/kartentreppe.ts';

function play(position, ...moves) {
  const table = { hands: ['2H 3S', '4D 5C'], staircase: ['7S 7H', 'KC'], drawPile: '8D 9D TD' };
  const match = matchOf(saveOf('kartentreppe'), dealing({ ...table, ...position }));
  for (const move of moves) expect(match.play(move).ok, move).toBe(true);
  return match;
}

describe('a turn', () => {
  test('a fixed deck goes to the hands, the columns from the bottom, then the draw pile', () => {
    const { hidden } = game.observe(
      matchOf(saveOf('kartentreppe', { deck: DECK })).snapshot,
      'omniscient',
    );
    expect(hidden.hands).toEqual([words('AD 2D 3D 4D 5D'), words('6D 7D 8D 9D TD')]);
    expect(hidden.staircase).toEqual(
      ['JD QD KD AH 2H', '3H 4H 5H 6H', '7H 8H 9H', 'TH JH', 'QH'].map(words),
    );
    expect([hidden.drawPile[0], hidden.drawPile.length]).toEqual(['KH', 27]);
  });

  test.each([
    ['AH', 8],
    ['9H', 16],
    ['TH', 17],
    ['JH', 17],
    ['QH', 22],
    ['KH', 27],
    ['7D', 14],
  ])('%s on the seven of hearts scores %i', (card, score) => {
    expect(seenIn(play({ hands: [card, '4D'] }, `combine ${card} 1`)).scores).toEqual([score, 0]);
  });

  test('a ten and a jack are worth the same but do not match', () => {
    const match = play({ hands: ['TH', '4D'], staircase: ['JS'] });
    expect(refusalOf(match, 'combine TH 1')).toEqual({ type: 'noMatch', card: 'TH', open: 'JS' });
  });

  test('removing a card turns up the one below it', () => {
    expect(seenIn(play({}, 'combine 2H 1')).columns[0]).toEqual({ height: 1, open: '7S' });
  });

  test('a discard is allowed although a card fits, and is followed by a draw', () => {
    const seen = game.observe(play({}, 'discard 2H').snapshot, 0);
    expect(seen).toMatchObject({ hand: ['3S', '8D'], discardPile: ['2H'], drawPile: 2 });
  });

  test('a destroy needs 5 points, costs them and scores for nobody', () => {
    expect(refusalOf(play({ scores: [4, 9] }), 'destroy 2')).toEqual({
      type: 'tooFewPoints',
      score: 4,
    });
    const seen = seenIn(play({ scores: [5, 0] }, 'destroy 2'));
    expect(seen).toMatchObject({
      scores: [0, 0],
      collected: [[], []],
      discardPile: ['KC'],
      drawPile: 3,
    });
  });

  test('covering the cards in mid-turn gives no second destroy', () => {
    const match = play({ scores: [20, 0] }, 'destroy 2');
    match.gesture({ type: 'cover' });
    expect(refusalOf(match, 'discard 2H')).toEqual({ type: 'cardsCovered' });
    match.gesture({ type: 'reveal' });
    expect(refusalOf(match, 'destroy 1')).toEqual({ type: 'alreadyDestroyed' });
  });

  test.each([
    ['discard 4D', 'notInHand'],
    ['combine 2H 4', 'emptyColumn'],
    ['combine 2H 6', 'notAColumn'],
    ['discard 1H', 'notACard'],
    ['discard', 'notAMove'],
  ])('%s is refused as %s', (move, type) => {
    expect(refusalOf(play({}), move).type).toBe(type);
  });

  test('a move may have any letter case, extra spaces and 10 for T', () => {
    expect(play({ hands: ['TH', '4D'] }, '  COMBINE   10h 1 ').moves).toEqual(['combine TH 1']);
  });
});

describe('the last card', () => {
  test('of the staircase ends the game with no draw', () => {
    expect(seenIn(play({ staircase: ['7H'] }, 'combine 2H 1'))).toMatchObject({
      ending: 'staircaseCleared',
      winner: 0,
      drawPile: 3,
    });
  });

  test('of the draw pile ends it if the discard pile is empty', () => {
    expect(seenIn(play({ drawPile: '8D' }, 'combine 2H 1')).ending).toBe('noCardsLeft');
  });

  test('of the draw pile ends it if nothing left the staircase, here in a tie', () => {
    expect(seenIn(play({ drawPile: '8D' }, 'discard 2H'))).toMatchObject({
      ending: 'noProgress',
      winner: null,
    });
  });

  test('of the draw pile otherwise brings the reshuffle at once, which counts as a shuffle', () => {
    const position = { drawPile: '8D', discardPile: 'AC' };
    expect(seenIn(play(position, 'combine 2H 1'))).toMatchObject({
      ending: null,
      drawPile: 1,
      discardPile: [],
      isAboutToStall: true,
    });
    expect(seenIn(play(position, 'combine 2H 1', 'discard 4D')).ending).toBe('noProgress');
  });

  test('of the draw pile does not end it after a destroy, which is progress too', () => {
    expect(
      seenIn(play({ drawPile: '8D', scores: [5, 0] }, 'destroy 2', 'discard 2H')).drawPile,
    ).toBe(2);
  });
});

test('a rematch swaps the starter and deals anew', () => {
  expect(game.rematch({ players: PAIR, first: 0, deck: DECK })).toEqual({
    players: PAIR,
    first: 1,
  });
});

test('a match carries the points into a second game with the other starter, and then begins anew', () => {
  const seen = (match, ending = 'staircaseCleared') => ({ match, ending, scores: [80, 60] });
  const first = { players: PAIR, first: 1, match: { game: 1, carried: [0, 0] } };
  const second = game.rematch(first, seen(first.match));
  expect(second).toEqual({ players: PAIR, first: 0, match: { game: 2, carried: [80, 60] } });
  expect(game.rematch(second, seen(second.match))).toEqual(first);
  expect(game.rematch(first, seen(first.match, 'resignation')).match.game).toBe(1);
});
