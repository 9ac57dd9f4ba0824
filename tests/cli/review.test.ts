import { expect, test } from 'vitest';
import { SHORTEST_GAME } from '../browser/saves.ts';
import { saveOf, words } from '../support/games.ts';
import { BOBS_MOON, holding } from '../support/hearts.ts';
import { jsonLines, run } from './run.ts';

const SCHOLARS_MATE = saveOf('chess', {}, words('e4 e5 Bc4 Ke7 takeback Nc6 Qh5 Nf6 Qxf7#'));
// Alice stands on 11 against a six.
const TIMID = saveOf(
  'blackjack',
  { players: [{ name: 'Alice' }], cards: words('6H 6C 5H TC 2S') },
  ['bet 100', 'stand'],
);

function replay(input, ...options) {
  const text = typeof input === 'string' ? input : JSON.stringify(input);
  return run(['replay', '-', ...options], { input: text });
}

const reviewOf = (save) => jsonLines(replay(save, '--review', '--json').stdout)[0].review;
const unmarked = (move) => ({ move, mark: null, better: null });

test('a review has one entry for each of the save’s moves, those taken back too', () => {
  const review = reviewOf(SCHOLARS_MATE);
  expect(review.map(({ move }) => move)).toEqual(SCHOLARS_MATE.moves);
  expect(review.slice(0, 5)).toEqual(SCHOLARS_MATE.moves.slice(0, 5).map(unmarked));
  expect(review.slice(-2)).toEqual([
    { move: 'Nf6', mark: 'blunder', better: expect.stringMatching(/^(g6|Qe7|Qf6)$/) },
    unmarked('Qxf7#'),
  ]);
});

test('the card games are reviewed too', () => {
  expect(reviewOf(TIMID)).toEqual([
    unmarked('bet 100'),
    { move: 'stand', mark: 'blunder', better: 'double' },
  ]);
  const opening = { ...SHORTEST_GAME, moves: SHORTEST_GAME.moves.slice(0, 2) };
  expect(reviewOf(opening).map(({ move }) => move)).toEqual(opening.moves);
});

test('as text, a review follows the game and says what its marks mean', () => {
  const { stdout } = replay(TIMID, '--review');
  expect(stdout.startsWith(replay(TIMID).stdout)).toBe(true);
  expect(stdout).toMatch(
    /Round 1, Alice: Stand\. \?\? Blunder\. Costs [\d.]+ chips.*Better: Double/,
  );
  expect(stdout).toMatch(/Share of the bet given away: .*\?\? Blunder 20% or more/);
  expect(replay(TIMID, '--review', '--lang', 'de').stdout).toMatch(/Patzer.*Besser: Verdoppeln/);
});

test('a bad game does not cost the next its review, and none is made unasked', () => {
  const file = '[White "A"]\n1. e5 *\n\n[White "B"]\n1. f3 e5 2. g4 Qh4# 0-1';
  const { stdout, status } = replay(file, '--review', '--json');
  const [bad, foolsMate] = jsonLines(stdout);
  expect([status, bad]).toEqual([1, { error: expect.any(String) }]);
  expect(foolsMate.review[2]).toMatchObject({ move: 'g4', mark: 'blunder' });
  expect(jsonLines(replay(TIMID, '--json').stdout)[0]).not.toHaveProperty('review');
});

test('a review of Hearts counts points, and marks the card that lets the moon through', () => {
  const save = holding(BOBS_MOON.hands, `${BOBS_MOON.toLastChance} 2H AC TH JS QH`, { target: 26 });
  const { stdout } = replay(save, '--review');
  expect(stdout).toMatch(
    /Hand 1, trick 12, Alice: 2 of Hearts\. \?\? Blunder\. Costs [\d.]+ points on average\. Better: Queen of Hearts\./,
  );
  expect(stdout).toContain('Points given away: ?! Inaccuracy 1.5 or more');
  // A few lost points are no reason for the accuracy of a lost game of chess.
  expect(stdout).toMatch(/Accuracy.*Alice [5-9]\d%/);
});
