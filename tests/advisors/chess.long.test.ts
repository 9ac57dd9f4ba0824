import { setImmediate } from 'node:timers/promises';
import { Chess } from 'chess.js';
import { describe, expect, test } from 'vitest';
import { createAdvisor } from '../../machines/chess/advisor.ts';
import { assess } from '../../machines/chess/assess.ts';
import { questionFor } from '../../machines/core/advisor.ts';
import { resume } from '../../machines/core/resume.ts';
import { extend, judgeStop } from '../../src/advice/judging.ts';
import game from '../../src/games/chess/index.ts';
import { matchOf, saveOf, words } from '../support/games.ts';
import { engine, isNamed } from '../support/stockfish.ts';

const advisor = createAdvisor({ engine, isNamed });

function lineOf(fen, text) {
  const board = new Chess(fen);
  return words(text).map((san) => ({ san, fen: board.move(san).after }));
}

test('a withdrawn question stops its search, and the engine takes the next', async () => {
  const { state } = matchOf(saveOf('chess'));
  const question = questionFor(state, 0, 'hard', 'test');
  const moot = new AbortController();
  const endless = advisor.advise({ ...question, limitMs: 3_600_000 }, moot.signal);
  await setImmediate();
  moot.abort();
  await endless;
  const { move } = await advisor.advise({ ...question, limitMs: 1 });
  expect(new Chess().moves()).toContain(move);
});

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

describe('the review', () => {
  const ask = (question) => advisor.advise(question);

  function stopsOf(text, setup = {}) {
    const stops = [];
    resume(game, saveOf('chess', setup, words(text)), (match) => extend(stops, match));
    return stops;
  }

  /** White's first move is left out, which is the same in most lines. */
  async function marksOf(text) {
    const stops = stopsOf(text);
    const marks = {};
    for (let index = 1; index < stops.length - 1; index++) {
      const { played, mark } = await judgeStop(game, stops, index, ask);
      if (mark) marks[played] = mark;
    }
    return marks;
  }

  test.each([
    ['Bishop’s Opening', 'e4 e5 Bc4 Nf6 d3'],
    ['Giuoco Piano', 'e4 e5 Nf3 Nc6 Bc4 Bc5'],
    ['King’s Indian', 'd4 Nf6 c4 g6'],
    ['King’s Gambit', 'e4 e5 f4'],
    ['Alekhine’s Defence', 'e4 Nf6'],
    ['Dutch Defence', 'd4 f5'],
  ])('marks no move of the %s', async (_, line) => {
    expect(await marksOf(line)).toEqual({});
  });

  test.each([
    ['Fool’s Mate', 'f3 e5 g4'],
    ['the Bongcloud', 'e4 e5 Ke2'],
    ['the Irish Gambit, which gives a knight for a pawn', 'e4 e5 Nf3 Nc6 Nxe5'],
  ])('marks the blunder in %s, though it has a name', async (_, line) => {
    const stops = stopsOf(line);
    expect(await judgeStop(game, stops, stops.length - 2, ask)).toMatchObject({ mark: 'blunder' });
  });

  test('marks the move that lets a lost opponent repeat the position', async () => {
    const fen = '6k1/5pp1/7p/8/8/8/1Q3PPP/6K1 w - - 0 1';
    const stops = stopsOf('Qb3 Kh7 Qb2 Kg8 Qb3 Kh7 Qb2', { fen });
    expect((await judgeStop(game, stops, 2, ask)).mark).toBeUndefined();
    expect((await judgeStop(game, stops, 6, ask)).mark).toBe('blunder');
  });

  test('counts a loss only if every depth of one search finds it', async () => {
    // An engine for which e4 is worth nothing, and a3 these centipawns from depth 11 on.
    const markAfter = async (scores) => {
      const info = (depth, place, score, move) =>
        `info depth ${depth} seldepth 20 multipv ${place} score cp ${score} nodes 1 pv ${move}`;
      const scripted = async (commands) => {
        const [, deepest, among] = /depth (\d+).*?(searchmoves.*)?$/.exec(commands.at(-1));
        const reports = scores.slice(0, deepest - 10).flatMap((score, index) => {
          const own = among ? [info(11 + index, 2, score, 'a2a3')] : [];
          return [info(11 + index, 1, 0, 'e2e4'), ...own];
        });
        return [...reports, 'bestmove e2e4'];
      };
      const { advise } = createAdvisor({ engine: scripted, isNamed: async () => false });
      return (await judgeStop(game, stopsOf('a3'), 0, advise)).mark;
    };
    // By lichess's curve 70 centipawns are 6 points, 130 are 12, 200 are 18 and 20 are 2.
    expect(await markAfter([-130, -20, -130, -130])).toBeUndefined();
    expect(await markAfter([-70, -70, -200, -200])).toBe('mistake');
  });
});
