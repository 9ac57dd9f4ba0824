import { expect, test } from 'vitest';
import { cellName } from '../../machines/blackjack/advice/cells.ts';
import { strategyFor } from '../../machines/blackjack/advice/strategy.ts';
import { count } from '../../machines/blackjack/hand.ts';
import { DEFAULT_RULES } from '../../machines/blackjack/setup.ts';
import { dealDrill } from '../../src/games/blackjack/coach/drills.ts';
import { topicOf } from '../../src/games/blackjack/coach/scores.ts';
import { legalTexts, matchOf, refusalOf, saveOf, seenIn, words } from '../support/games.ts';

function table(rules, cards, moves = '', seats = 1) {
  const players = Array.from({ length: seats }, () => ({ name: 'P', chips: 100 }));
  return matchOf(
    saveOf('blackjack', { players, rules, cards: words(cards) }, moves.split(', ').filter(Boolean)),
  );
}

const shuffles = (match) => match.log.filter(({ type }) => type === 'shuffled').length;

test('the count leaves out the hole card until it is shown, and outlasts the round', () => {
  const match = table({ penetration: 0.5 }, '2D 7H 3D KH', 'bet 10');
  expect(seenIn(match).shoe).toEqual({ left: 48, runningCount: 2 });
  for (const move of ['stand', 'again']) match.play(move);
  expect([seenIn(match).shoe, shuffles(match)]).toEqual([{ left: 48, runningCount: 1 }, 1]);
});

test.each([
  ['twelve', 'stand', 40, 1],
  ['thirteen', 'hit', 52, 2],
])('a quarter of one deck is not or just reached after %s cards', (_, last, left, times) => {
  const cards = 'TD TH TS TC JD JH JS JC QD QH QS QC KD';
  const match = table(
    { penetration: 0.25 },
    cards,
    `${'bet 1, stand, again, '.repeat(2)}bet 1, ${last}, again`,
  );
  expect([seenIn(match).shoe.left, shuffles(match)]).toEqual([left, times]);
});

test.each([
  ['takes a double', '5D TH 6D 9S AS', 'bet 10, double', 2, 80],
  ['takes both halves of a split', '8D AH 8H 9S 9H KS', 'bet 10, split, stand, stand', 2, 80],
  ['pushes with a blackjack', 'AD TH KD AS', 'bet 10', 2, 100],
  ['is not drawn for a bust hand', 'TD TH 6D 9S AS', 'bet 10, hit', 1, 90],
  ['is not drawn against a blackjack that it cannot match', 'AD 9H KD', 'bet 10', 1, 115],
  ['is drawn for an insurance alone', 'TD AH 6D 9S KS', 'bet 10, insure, hit', 2, 100],
  ['ends the drawing if only a blackjack waited', 'AD TH KD 2S', 'bet 10', 2, 115],
])('without a hole card, the dealer’s second card %s', (_, cards, moves, dealt, chips) => {
  const { dealer, seats } = seenIn(
    table({ holeCard: false, insurance: moves.includes('insure') }, cards, moves),
  );
  expect([dealer.cards.filter(Boolean).length, seats[0].chips]).toEqual([dealt, chips]);
});

test('a table without a hole card has no surrender', () => {
  expect(legalTexts(table({ holeCard: false, surrender: true }, 'TD TH 6D', 'bet 10'))).toEqual([
    'hit',
    'stand',
    'double',
  ]);
});

test.each([
  ['9-11', '4D 6H 5D', undefined],
  ['10-11', '4D 6H 5D', 'doubleOnlyOn'],
  ['9-11', 'AD 6H 8D', 'doubleOnlyOn'],
  ['10-11', '7D 6H 5D', 'doubleOnlyOn'],
])('doubling on %s with %s', (doubleOn, cards, refusal) => {
  expect(refusalOf(table({ doubleOn }, cards, 'bet 10'), 'double')?.type).toBe(refusal);
});

test('a penetration between the allowed ones is refused', () => {
  expect(() => table({ penetration: 0.1 }, '')).toThrow(/penetration/);
});

test('ending the game during the bets gives them back', () => {
  expect(table({}, '', 'bet 30, quit', 2).snapshot.output.scores).toEqual([100, 100]);
});

test.each([
  ['leave, leave', 'left'],
  ['bet 100, bet 100, stand, stand', 'out'],
  ['leave, bet 100, stand', 'leftOrOut'],
])('after %s the reason is true', (moves, gone) => {
  const cards = gone === 'out' ? '2D 2H TH 3D 3H TS' : '2D TH 3D TS';
  expect(table({}, cards, moves, 2).log.at(-1)).toMatchObject({ gone });
});

test('drills deal hands of their cell, no obvious ones, and one’s own mistakes more often', () => {
  const strategy = strategyFor(DEFAULT_RULES);
  const drills = Array.from({ length: 300 }, (_, seed) =>
    dealDrill(strategy, { 'hard 12 v 3': { right: 0, tried: 2 } }, String(seed)),
  );
  const totals = drills.filter(({ cell }) => cell.kind !== 'pair');
  expect(totals.map(({ hand }) => count(hand))).toEqual(
    totals.map(({ cell }) => ({ total: cell.value, soft: cell.kind === 'soft' })),
  );
  const names = drills.map(({ cell }) => cellName(cell));
  expect(names.filter((name) => /hard (5|19)/.test(name))).toEqual([]);
  expect(names.filter((name) => name === 'hard 12 v 3').length).toBeGreaterThan(25);
});

test.each([
  [{}, 'blackjack'],
  [{ decks: 1, penetration: 0 }, 'blackjack'],
  [{ surrender: true, decks: 6 }, 'blackjack decks=6 surrender=true'],
  [{ surrender: true, holeCard: false }, 'blackjack holeCard=false'],
])('the coach keeps its scores for the rules %j under “%s”', (rules, topic) => {
  expect(topicOf(rules)).toBe(topic);
});
