import { expect, test } from 'vitest';
import { SHORTEST_GAME } from '../browser/saves.ts';
import { saveOf, words } from '../support/games.ts';
import { BOBS_MOON, holding } from '../support/hearts.ts';
import { call } from './call.ts';
import { inputOf, jsonLines, run } from './run.ts';

/** After 1. e4 e5 2. Bc4 Nc6 3. Qh5. */
const MATE_THREAT = 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3';
const SCHOLARS_MATE = saveOf('chess', { fen: MATE_THREAT }, words('Ke7 takeback Nf6 Qxf7#'));
// Alice stands on 11 against a six.
const TIMID = saveOf(
  'blackjack',
  { players: [{ name: 'Alice' }], cards: words('6H 6C 5H TC 2S') },
  ['bet 100', 'stand'],
);

const replay = (save, ...options) => call(['replay', '-', ...options], { input: inputOf([save]) });
/** For Stockfish, for German, and for long searches, which the build runs several times as fast. */
const runReplay = (game, ...options) =>
  run(['replay', '-', ...options], { input: inputOf([game]) });

const reviewIn = ({ stdout }) => jsonLines(stdout)[0].review;
const reviewOf = async (save) => reviewIn(await replay(save, '--review', '--json'));
const unmarked = (move) => ({ move, mark: null, better: null });

test('a review has an entry for each of the save’s moves, those taken back too, even after a bad game', () => {
  const games = inputOf([saveOf('chess', {}, ['e5']), SCHOLARS_MATE]);
  const { stdout, status } = runReplay(games, '--review', '--json');
  const [bad, { review }] = jsonLines(stdout);
  expect([status, bad]).toEqual([1, { error: expect.any(String) }]);
  expect(review).toEqual([
    ...words('Ke7 takeback').map(unmarked),
    { move: 'Nf6', mark: 'blunder', better: expect.stringMatching(/^(g6|Qe7|Qf6)$/) },
    unmarked('Qxf7#'),
  ]);
});

test('no review is made unasked', async () => {
  expect(JSON.parse((await replay(TIMID, '--json')).stdout)).not.toHaveProperty('review');
});

test('the card games are reviewed too', async () => {
  expect(await reviewOf(TIMID)).toEqual([
    unmarked('bet 100'),
    { move: 'stand', mark: 'blunder', better: 'double' },
  ]);
  const opening = { ...SHORTEST_GAME, moves: SHORTEST_GAME.moves.slice(0, 1) };
  expect(reviewIn(runReplay(opening, '--review', '--json')).map(({ move }) => move)).toEqual(
    opening.moves,
  );
});

test('as text, a review follows the game and says what its marks mean', async () => {
  const { stdout } = await replay(TIMID, '--review');
  expect(stdout.startsWith((await replay(TIMID)).stdout)).toBe(true);
  expect(stdout).toMatch(
    /Round 1, Alice: Stand\. \?\? Blunder\. Costs [\d.]+ chips.*Better: Double/,
  );
  expect(stdout).toMatch(/Share of the bet given away: .*\?\? Blunder 20% or more/);
  expect(runReplay(TIMID, '--review', '--lang', 'de').stdout).toMatch(/Patzer.*Besser: Verdoppeln/);
});

test('a review of Hearts counts points, and marks the card that lets the moon through', () => {
  const save = holding(BOBS_MOON.hands, `${BOBS_MOON.toLastChance} 2H AC TH JS QH`, { target: 26 });
  const { stdout } = runReplay(save, '--review');
  expect(stdout).toMatch(
    /Hand 1, trick 12, Alice: 2 of Hearts\. \?\? Blunder\. Costs [\d.]+ points on average\. Better: Queen of Hearts\./,
  );
  expect(stdout).toContain('Points given away: ?! Inaccuracy 1.5 or more');
  // A few lost points are no reason for the accuracy of a lost game of chess.
  expect(stdout).toMatch(/Accuracy.*Alice [5-9]\d%/);
});

test('a review names a move in words, whichever of several seats made it first', () => {
  // Bob gives away the queen of spades, without which his aces and kings shoot no moon.
  const save = { ...holding(BOBS_MOON.hands), moves: ['pass 3C 5C QS seat 1'] };
  expect(runReplay(save, '--review').stdout).toMatch(
    /Bob: Pass 3 of Clubs, 5 of Clubs and Queen of Spades\. .* Better: Pass \w+ of /,
  );
});
