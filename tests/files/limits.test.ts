import { describe, expect, test, vi } from 'vitest';
import chessFiles from '../../machines/chess/formats.ts';
import { countGameStarts } from '../../machines/chess/pgn/count.ts';
import { findGames } from '../../machines/core/files.ts';
import { MAX_GAMES_IN_FILE } from '../../machines/core/limits.ts';

const TOO_MANY = { ok: false, problem: { type: 'tooManyGames' } };
const oneTooMany = (game) => game.repeat(MAX_GAMES_IN_FILE + 1);
const find = (text, formats) => findGames(text, 'seed', async () => formats);

describe('a file with too many games is refused before one is read', () => {
  test('saves', async () => {
    const parse = vi.spyOn(JSON, 'parse');
    const found = await find(oneTooMany('{"format":1,"game":"chess"}\n'), []);
    const parsed = parse.mock.calls.filter(([text]) => text.includes('"game":"chess"'));
    parse.mockRestore();
    expect(found).toEqual(TOO_MANY);
    expect(parsed).toEqual([]);
  });

  test.each([
    ['positions', '4k3/8/8/8/8/8/8/R3K3 w\n', 1],
    ['PGN on a single line', '[White "A"] * ', 1],
    ['PGN with tags', '[Event "Cup"]\n*\n', 0],
    ['PGN without tags', '1. e4 e5 *\n', 0],
    ['code fences', '```\n1. e4\n```\n', 0],
  ])('%s', async (_, game, timesSplit) => {
    const calls = { split: 0, read: 0 };
    const read = () => calls.read++;
    const counted = chessFiles.formats.map((format) => ({
      ...format,
      split(text) {
        calls.split++;
        return Array.from(format.split(text), () => read);
      },
    }));
    expect(await find(oneTooMany(game), counted)).toEqual(TOO_MANY);
    expect(calls).toEqual({ split: timesSplit, read: 0 });
  });
});

test('a file with just as many as it may hold is read', async () => {
  const text = '4k3/8/8/8/8/8/8/R3K3 w\n'.repeat(MAX_GAMES_IN_FILE);
  expect((await find(text, chessFiles.formats)).value.length).toBe(MAX_GAMES_IN_FILE);
});

test('a first move in a comment or a variation is not counted as a game', () => {
  expect(countGameStarts('[Event "Cup"]\n1. e4 {or\n1. c4} (\n1. d4)\n1... e5 *')).toBe(1);
});
