import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writePgn } from '../../machines/chess/pgn/write.ts';
import { decode } from '../../src/text/decode.ts';
import { matchOf, saveOf, seenIn, words } from '../support/games.ts';
import { anySeed } from '../support/properties.ts';
import { mangled } from '../support/mangle.ts';
import { openAll } from '../support/open.ts';
import { randomMatch } from './random-chess.ts';

const LINE = words('e4 a6 e5 d5 exd6 Nf6 Nf3 Qxd6 Bc4 Nc6 O-O');
const TAGS = '[Event "Club night"]\n[White "Jörg"]\n[Black "Bob"]\n\n';
const MOVES = '1. e4 a6 2. e5 d5 3. exd6 Nf6 4. Nf3 Qxd6 5. Bc4 Nc6 6. O-O';
const DATE = '2026-03-04';

describe('the main line is read', () => {
  test.each([
    ['with no tags and no result', MOVES],
    ['with no spaces after the numbers', MOVES.replaceAll('. ', '.')],
    ['with CRLF and a byte-order mark', `\uFEFF${TAGS}${MOVES} *`.replaceAll('\n', '\r\n')],
    [
      'with comments',
      `{Before} ${TAGS}${MOVES.replace('a6', '{ (odd) [%clk 0:01] 1-0 } 1... a6 ; Nf6 }\n')}`,
    ],
    ['with an escaped line', `% made by a program\n${TAGS}${MOVES}`],
    ['with variations', TAGS + MOVES.replace('a6', 'a6 (1... e5 2. Nf3 (2. f4 {)} exf4) 1-0)')],
    [
      'with very deep variations',
      TAGS + MOVES.replace('a6', `a6 ${'(e5 '.repeat(100_000)}${')'.repeat(100_000)}`),
    ],
    [
      'with annotation marks',
      MOVES.replace('a6', 'a6?! $6').replace('Nf6', 'Nf6 +- !!').replace('Bc4', 'Bc4±'),
    ],
    ['with a variation in square brackets', MOVES.replace('a6', 'a6 [1... e5 2. Nf3]')],
    ['with spaces in the castling and the result', `${MOVES.replace('O-O', '0 - 0')} 1/2 - 1/2`],
    ['with the result twice', `${TAGS}${MOVES} 1-0 {White wins} 1-0`],
    [
      'between a title and a footer',
      `Games of the club\n\n${TAGS}${MOVES} *\n\nPrinted at home\u001A`,
    ],
    ['with other numbering', MOVES.replaceAll('.', ')')],
    [
      'with other numbering after a variation',
      MOVES.replaceAll('.', '.)').replace('a6', 'a6 (e5)'),
    ],
    ['with a mistyped number', MOVES.replace('4.', '44.')],
    ['with a number for each ply', LINE.map((san, ply) => `${ply + 1}. ${san}`).join(' ')],
    ['with only a first number', `1. ${LINE.join(' ').replace('O-O', '0-0')}`],
    ['with a variation that is closed twice', MOVES.replace('a6', 'a6 (1... e5))')],
    ['with e.p.', MOVES.replace('exd6', 'exd6 e.p.')],
    [
      'in German letters',
      MOVES.replaceAll('N', 'S').replace('Q', 'D').replace('B', 'L').replace('O-O', '0-0'),
    ],
    [
      'in coordinates',
      '1. e2e4 a7-a6 2. e4e5 d7d5 3. e5xd6 g8f6 4. Ng1-f3 d8d6 5. f1c4 b8c6 6. e1g1',
    ],
  ])('%s', async (_, text) => {
    expect((await openAll(text)).map(({ moves }) => moves)).toEqual([LINE]);
  });
});

test('Latin-1 names, a FEN tag and ½-½ are read', async () => {
  const text = `${TAGS}[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 0 30"]\n30... Kd7 31. O-O-O+ ½-½`;
  const [match] = await openAll(decode(Buffer.from(text, 'latin1')));
  expect(match.setup.players).toEqual([{ name: 'Jörg' }, { name: 'Bob' }]);
  expect(seenIn(match)).toMatchObject({
    fen: '8/3k4/8/8/8/8/8/2KR4 b - - 2 31',
    result: '1/2-1/2',
    ending: 'recorded',
  });
});

test('one bad game names its move and does not cost the others', async () => {
  const games = ['1. e4 1-0', '1. e4 e5 2. Ke3 *', '1. e4 { never closed', '1. d4', '1. c4 0-1'];
  const opened = await openAll(games.map((moves) => TAGS + moves).join('\n\n'));
  expect(opened.map((outcome) => outcome.moves ?? outcome)).toEqual([
    ['e4'],
    expect.stringMatching(/^Move 3 \(“Ke3”\)/),
    expect.stringMatching(/never closed/),
    ['d4'],
    ['c4'],
  ]);
});

test.each([
  [
    '1. e4 e5\n\n1. d4 d5',
    [
      ['e4', 'e5'],
      ['d4', 'd5'],
    ],
  ],
  ['[White "A"] [Result "1-0"]\n[White "C"] 1. e4', [[], ['e4']]],
  ['1. f3 e5 2. g4 Qh4#0-1', [words('f3 e5 g4 Qh4#')]],
  ['1. e4 e5 resign 1-0', [expect.stringMatching(/Move 3 .*resign.* is not a move/)]],
  ['[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"\n1. e4', [expect.stringMatching(/tag FEN/)]],
  [`[White "${'x'.repeat(101)}"] 1. e4`, [expect.stringMatching(/at most 100 characters/)]],
  ['1. e4 e5 2. Nf3 (2. Nc3 or a) Nc6 3. Bc4) *', [expect.stringMatching(/closing bracket/)]],
  ['1. e4 e5 2. Nf3 (2. d4 ] d6 3. Nc3 ) *', [expect.stringMatching(/closing bracket/)]],
  ['1. e4 e5 2. Nf3 Nc6 4. c3 Nf6 5. d3 d6', [expect.stringMatching(/jump to 4/)]],
  ['1. e4 e5 2. Nf3 Bc4', [expect.stringMatching(/2… Bc4 is not a legal move/)]],
])('%j is not misread', async (text, outcomes) => {
  expect((await openAll(text)).map((outcome) => outcome.moves ?? outcome)).toEqual(outcomes);
});

test('a FEN is a file too', async () => {
  const [match] = await openAll('  4k3/8/8/8/8/8/8/R3K3  w Q - 0 1\r\n');
  expect(seenIn(match).fen).toBe('4k3/8/8/8/8/8/8/R3K3 w Q - 0 1');
});

describe('an exported PGN', () => {
  test('has the seven tags in order, escapes names and leaves out what was taken back', () => {
    const players = [{ name: 'A "B" \\ C' }, { name: 'D\n[Result' }];
    const match = matchOf(saveOf('chess', { players }, words('e4 takeback f3 offer e5 g4 Qh4')));
    expect(writePgn(match.state, { day: DATE })).toBe(
      [
        '[Event "?"]',
        '[Site "?"]',
        '[Date "2026.03.04"]',
        '[Round "-"]',
        String.raw`[White "A \"B\" \\ C"]`,
        '[Black "D [Result"]',
        '[Result "0-1"]',
        '',
        '1. f3 e5 2. g4 Qh4# 0-1',
        '',
        '',
      ].join('\n'),
    );
  });

  test('reads back the same, in lines of under 80 characters', async () => {
    const anyName = fc
      .array(fc.constantFrom('"', '\\', ']', '[', 'ä'), { maxLength: 8 })
      .map((parts) => `A${parts.join('')}`);
    const property = fc.asyncProperty(anySeed, anyName, async (seed, name) => {
      const players = [{ name }, { name: 'Bob' }];
      const match = randomMatch(seed, { players });
      const text = writePgn(match.state, { day: DATE });
      const [read] = await openAll(text);
      const { fen, result } = seenIn(match);
      expect({ ...seenIn(read), players: read.setup.players }).toMatchObject({
        fen,
        result,
        players,
      });
      expect(writePgn(read.state, { day: DATE })).toBe(text);
      expect(text).not.toMatch(/.{80}/);
    });
    await fc.assert(property, { numRuns: 12, seed: 2026 });
  });
});

test('the reader never throws on a mangled file', async () => {
  const file = `${TAGS}${MOVES} {a} (6. d4) 1-0\n\n[FEN "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"]\n1. O-O-O *`;
  const property = fc.asyncProperty(mangled(file), async (text) => {
    expect((await openAll(text)).length).toBeGreaterThan(0);
  });
  await fc.assert(property, { numRuns: 200, seed: 2026 });
});
