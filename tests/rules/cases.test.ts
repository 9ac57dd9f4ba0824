import { describe, expect, test } from 'vitest';
import { sightOfMatch, statusOf } from '../../src/cli/display/status.ts';
import { matchOf, saveOf } from '../support/games.ts';
import blackjack from './blackjack.cases.json';
import chess from './chess.cases.json';
import kartentreppe from './kartentreppe.cases.json';

// Games with known outcomes. A step may make a `move`, and says what must hold afterwards.

const ANYTHING = expect.anything();

/** In a case, `{ "length": 2 }` stands for any list of that length. */
function withLengths(expected) {
  if (expected === null || typeof expected !== 'object') return expected;
  if (Array.isArray(expected)) return expected.map(withLengths);
  if ('length' in expected) return Array.from(expected, () => ANYTHING);
  return Object.fromEntries(
    Object.entries(expected).map(([key, value]) => [key, withLengths(value)]),
  );
}

describe.each(Object.entries({ kartentreppe, blackjack, chess }))('%s', (game, cases) => {
  test.each(cases)('$name', async ({ setup, moves, steps }) => {
    const match = matchOf(saveOf(game, setup, moves));
    for (const { move, refused = false, expect: expected = {}, logHas = [] } of steps) {
      const logLength = match.log.length;
      const isRefused = move !== undefined && !match.play(move).ok;
      const whole = statusOf(match.game, sightOfMatch(match.state), 'de');
      const status = { ...whole, log: whole.log.slice(logLength) };
      expect(isRefused, move).toBe(refused);
      expect(status).toMatchObject(withLengths(expected));
      expect(status.log).toEqual(expect.arrayContaining(logHas));
    }
  });
});
