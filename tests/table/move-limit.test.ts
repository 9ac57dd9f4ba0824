import { expect, test } from 'vitest';
import { writePgn } from '../../machines/chess/pgn/write.ts';
import { MAX_MOVES } from '../../machines/core/limits.ts';
import { standingOf } from '../../machines/core/standing.ts';
import { sightOfMatch, statusOf } from '../../src/cli/display/status.ts';
import { wordsOf } from '../../src/text/game-words.ts';
import { games, matchOf, saveOf, words } from '../support/games.ts';

/** The match after a move that counts as the last one allowed. */
function endedBy(save, move) {
  const match = matchOf(save);
  match.state = { ...match.state, version: MAX_MOVES - 1 };
  match.play(move);
  return match;
}

test.each([
  ['en', 'The game ends at the limit of 100,000 moves.'],
  ['de', 'Das Spiel endet an der Grenze von 100.000 Zügen.'],
])('every game says in %s why it ends', (language, sentence) => {
  const entry = endedBy(saveOf('chess'), 'e4').log.at(-1);
  for (const game of Object.values(games))
    expect(wordsOf(game, language).entry(entry, [])).toBe(sentence);
});

test('chess is drawn, in a PGN and for a program', () => {
  const { state } = endedBy(saveOf('chess'), 'e4');
  expect(writePgn(state)).toMatch(
    /\[Result "1\/2-1\/2"\][^]*\[Termination "adjudication"\]\n\n1\. e4 1\/2-1\/2\n/,
  );
  expect(statusOf(games.chess, sightOfMatch(state), 'en')).toMatchObject({
    over: true,
    standing: { ranks: [1, 1], winner: null },
  });
});

test('the stakes of an unfinished round of Blackjack go back', () => {
  const setup = {
    players: [{ name: 'Alice' }],
    rules: { insurance: true },
    cards: words('TD AD 6H 3H'),
  };
  const { state } = endedBy(saveOf('blackjack', setup, ['bet 10']), 'insure');
  expect(state.snapshot.context.places[0].chips).toBe(9850);
  expect(standingOf(state).scores).toEqual([1000]);
});
