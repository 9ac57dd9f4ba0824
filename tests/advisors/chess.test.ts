import { Chess } from 'chess.js';
import { describe, expect, test } from 'vitest';
import { createAdvisor } from '../../machines/chess/advisor.ts';
import { assess } from '../../machines/chess/assess.ts';
import { questionFor } from '../../machines/core/advisor.ts';
import { matchOf, saveOf, words } from '../support/games.ts';
import { engine } from '../support/stockfish.ts';

const advisor = createAdvisor(engine);

function lineOf(fen, text) {
  const board = new Chess(fen);
  return words(text).map((san) => ({ san, fen: board.move(san).after }));
}

describe('the engine knows the game’s history', () => {
  // Black is a queen down, and Kg8 brings the first position about for the third time.
  const fen = '6k1/5pp1/7p/8/8/8/1Q3PPP/6K1 w - - 0 1';
  const shuffle = 'Qb3 Kh7 Qb2 Kg8 Qb3 Kh7 Qb2';
  const drawn = { move: 'Kg8', values: { Kg8: 0.5 } };

  test.each(['hard', 'master', 'hint', 'review'])('as %s', async (purpose) => {
    const { state } = matchOf(saveOf('chess', { fen }, words(shuffle)));
    expect(await advisor.advise(questionFor(state, 1, purpose, 'test'))).toMatchObject(drawn);
  });

  test('in an assessment of a line, and not of its last position alone', async () => {
    const line = lineOf(fen, shuffle);
    expect(await advisor.advise(assess(fen, line).question)).toMatchObject(drawn);
    const alone = await advisor.advise(assess(line.at(-1).fen).question);
    expect(alone.values[alone.move]).toBeLessThan(0.1);
  });

  test('from the position that the latest pawn move left', async () => {
    const earlier = '6k1/5ppp/8/8/8/8/1Q3PPP/6K1 b - - 0 1';
    const { question } = assess(earlier, lineOf(earlier, `h6 ${shuffle}`));
    expect(await advisor.advise(question)).toMatchObject(drawn);
  });

  test('a fifth occurrence is a draw, and a line may go on past it', () => {
    const fivefold = 'Qb3 Kh7 Qb2 Kg8 '.repeat(4);
    expect(assess(fen, lineOf(fen, fivefold))).toEqual({ question: null, result: 0.5 });
    expect(assess(fen, lineOf(fen, `${fivefold} Qb8+`)).question).toMatchObject({ seat: 1 });
  });
});
