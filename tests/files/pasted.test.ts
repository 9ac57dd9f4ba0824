import { makeFen } from 'chessops/fen';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { START_FEN } from '../../machines/chess/fen.ts';
import { writePgn } from '../../machines/chess/pgn/write.ts';
import { parseBoardMove } from '../../machines/chess/san.ts';
import { seenIn, words } from '../support/games.ts';
import { anySeed } from '../support/properties.ts';
import { mangled } from '../support/mangle.ts';
import { openAll } from '../support/open.ts';
import { randomMatch, randomSans } from './random-chess.ts';

const ITALIAN = '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5';
const ROOK_ENDING = '8/8/4k3/8/8/8/R7/4K3';
const movesIn = async (text) => (await openAll(text)).map((outcome) => outcome.moves ?? outcome);

describe('a game in any style reads back the same', () => {
  const lettered = (letters) => (san) =>
    san.replace(/[KQRBN]/g, (own) => letters['KQRBN'.indexOf(own)]);
  const style = fc.record({
    letters: fc.constantFrom('KQRBN', 'KDTLS', 'KDTLP', 'RDTFC', 'RDTAC', 'KHWGS', '♔♕♖♗♘'),
    castling: fc.constantFrom('O-', '0-', '0–', 'O−'),
    number: fc.constantFrom('. ', '.', ') '),
    mark: fc.constantFrom('', '!', '?!', '!±', '‼', '⁈∓', '+–', ' $14', ' {a (b) c}', ','),
    quotes: fc.constantFrom('""', '“”', '„“'),
    title: fc.constantFrom('', 'Club evening, board two\n\n'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
  });

  function written(
    sans,
    { letters, castling: [zero, dash], number, mark, quotes, title, newline },
  ) {
    const moves = sans.map((san, ply) => {
      const move = lettered(letters)(san).replaceAll('O', zero).replaceAll('-', dash);
      return `${ply % 2 === 0 ? ply / 2 + 1 + number : ''}${move}${ply % 3 === 0 ? mark : ''}`;
    });
    const tag = `[White ${quotes[0]}Alice${quotes[1]}]`;
    return `${title}${tag}\n\n${moves.join(' ')}\n`.replaceAll('\n', newline);
  }

  test('or says that its letters are ambiguous', async () => {
    let read = 0;
    const property = fc.asyncProperty(anySeed, style, async (seed, chosen) => {
      const game = seed.endsWith('0') ? words('e4 e5 Nf3 Nc6 Bc4 Bc5 O-O') : randomSans(seed);
      const [outcome, ...others] = await openAll(written(game, chosen));
      expect(others).toEqual([]);
      if (/more than one language/.test(outcome)) return;
      read++;
      expect(outcome.moves ?? outcome).toEqual(game);
      expect(outcome.setup.players[0].name).toBe('Alice');
    });
    await fc.assert(property, { numRuns: 40, seed: 2026 });
    expect(read).toBeGreaterThan(35);
  });
});

test.each([
  [`[Variant "Crazyhouse"]\n${ITALIAN}`, /Crazyhouse/],
  [`[variant "Fischerandom"]\n${ITALIAN}`, /Fischerandom/],
  ['1. d4 -- 2. c4', /null move/],
  [`[Result "0-1"]\n${ITALIAN} 1-0`, /result/],
  ['1. c4 {one {two} e5 2. g3 } *', /comment/],
  ['1. e4 e5 2. Zf3', /letters/],
])('%j is refused with its cause', async (text, cause) => {
  expect(await openAll(text)).toEqual([expect.stringMatching(cause)]);
});

test.each([
  [`[Variant "From Position"]\n${ITALIAN}`, 'Bc5'],
  [`${ITALIAN} 4. 0-0`, 'O-O'],
  [`[Result "0-0"]\n${ITALIAN} 0-0`, 'Bc5'],
  [`${ITALIAN} 4. e1h1`, 'O-O'],
  [`${ITALIAN}.`, 'Bc5'],
])('%j ends with %s', async (text, last) => {
  expect((await movesIn(text)).map((moves) => moves.at(-1))).toEqual([last]);
});

test.each([
  `${ROOK_ENDING}_b_-_-_0_1`,
  `${ROOK_ENDING} b - - - -`,
  `${ROOK_ENDING} b - - 0 0`,
  `https://example.org/analysis/${ROOK_ENDING}_b_-_-_0_1`,
  `https://example.org/editor?fen=${encodeURIComponent(`${ROOK_ENDING} b - - 0 1`)}`,
  `[FEN ${ROOK_ENDING} b - - 0 1]`,
  `[FEN\n"${ROOK_ENDING} b - - 0 1"]`,
])('%j is a position', async (text) => {
  expect((await openAll(text)).map((match) => seenIn(match).fen)).toEqual([
    `${ROOK_ENDING} b - - 0 1`,
  ]);
});

describe('a mark', () => {
  const exported = async (text) => {
    const [match] = await openAll(text);
    expect(match).toHaveProperty('state');
    return parsePgn(writePgn(match.state, {}))[0].moves;
  };
  const lastOf = async (text) => [...(await exported(text)).mainline()].at(-1);

  // The numbers are those of the PGN standard, section 10, and from 140 on ChessBase's.
  test.each([
    ['‼', [3]],
    ['⁇', [4]],
    ['⁉', [5]],
    ['⁉\uFE0F', [5]],
    ['⁈', [6]],
    ['！？', [5]],
    ['❗', [1]],
    ['□', [7]],
    ['=', [10]],
    ['∞', [13]],
    ['⩲', [14]],
    ['+=', [14]],
    ['⩱', [15]],
    ['=+', [15]],
    ['±', [16]],
    ['+/−', [16]],
    ['∓', [17]],
    ['–/+', [17]],
    ['+−', [18]],
    ['+–', [18]],
    ['−+', [19]],
    ['⨀', [23]],
    ['↑', [36]],
    ['→', [40]],
    ['=/∞', [44]],
    ['⇆', [132]],
    ['Δ', [140]],
    ['N', [146]],
    ['!N', [1, 146]],
    ['‼+−', [3, 18]],
    ['□⁈∞', [7, 6, 13]],
  ])('%s is read as %j: glued, apart, in a variation and typed', async (mark, nags) => {
    expect(await lastOf(`1. e4 e5 2. Nf3${mark}`)).toEqual({ san: 'Nf3', nags });
    expect(await lastOf(`1. e4 e5 2. Nf3 ${mark} *`)).toEqual({ san: 'Nf3', nags });
    const { children } = await exported(`1. e4 (1. Nf3${mark} d5) e5`);
    expect(children[1].data).toEqual({ san: 'Nf3', nags });
    expect(parseBoardMove(`Nf3${mark}`, START_FEN)).toEqual({ ok: true, value: 'Nf3' });
  });

  test.each([
    ['1. e4 e5 2. Nf3‼ Nc6⁇', { san: 'Nc6', nags: [4] }],
    ['1. e4 e5↑', { san: 'e5', nags: [37] }],
    ['1. e4 e5⨀', { san: 'e5', nags: [22] }],
    ['1. e4 f5 2. Qh5†', { san: 'Qh5+' }],
    ['1. e4 f5 2. Qh5†‼', { san: 'Qh5+', nags: [3] }],
    ['1. e4 f5 2. Qh5!+', { san: 'Qh5+', nags: [1] }],
    ['1. e4 f5 2. Qh5++−', { san: 'Qh5+', nags: [18] }],
    ['1. e4 f5 2. Qh5+−+', { san: 'Qh5+', nags: [19] }],
    ['1. e4 f5 2. e×f5±.', { san: 'exf5', nags: [16] }],
    ['1. e4 a6 2. e5 f5 3. e✕f6e.p.⁉', { san: 'exf6', nags: [5] }],
    ['1. f3 e5 2. g4⁇ Qh4‡0–1', { san: 'Qh4#' }],
    [`${ITALIAN} 4. 0–0+−`, { san: 'O-O', nags: [18] }],
    ['1. e4⊥', { san: 'e4', comments: ['⊥'] }],
  ])('%j ends with %j', async (text, last) => {
    expect(await lastOf(text)).toEqual(last);
  });

  test.each(['a8N', 'a8=N⁉', 'a8=♘±'])('is not the knight of %s', (text) => {
    expect(parseBoardMove(text, '8/P7/8/8/8/8/8/K6k w - - 0 1').value).toBe('a8=N');
  });
});

describe('an export, read by chessops', () => {
  const ANNOTATED = `[White "Alice"] [event "Cup"] [Date "2026-3-4"] [Termination "abandoned"] [Board "2"]
    {Before} 1. e4! {Best by test} e5 (1... c5 2. Nf3 (2. c3 $5) d6) 2. Nf3 ± *`;
  const reread = (match) => parsePgn(writePgn(match.state, { day: '2026-12-01' }))[0];
  const shape = ({ data, children }) =>
    [data?.san, data?.nags, data?.comments, ...children.map(shape)].filter(Boolean);

  test('keeps comments, marks and variations', async () => {
    const [match] = await openAll(ANNOTATED);
    const { comments, moves } = reread(match);
    expect(comments).toEqual(['Before']);
    expect(shape(moves)).toEqual([
      ['e4', [1], ['Best by test'], ['e5', ['Nf3', [16]]], ['c5', ['Nf3', ['d6']], ['c3', [5]]]],
    ]);
  });

  test('has the standard’s tags, in its order, after further play too', async () => {
    const [match] = await openAll(ANNOTATED);
    for (const move of ['Nc6', 'resign white']) match.play(move);
    expect(writePgn(match.state, { day: '2026-12-01' }).match(/^\[.*/gm)).toEqual([
      '[Event "Cup"]',
      '[Site "?"]',
      '[Date "2026.03.04"]',
      '[Round "?"]',
      '[White "Alice"]',
      '[Black "?"]',
      '[Result "0-1"]',
      '[Board "2"]',
    ]);
  });

  test('leads to the same position', () => {
    const property = fc.property(
      anySeed,
      fc.constantFrom(undefined, `${ROOK_ENDING} b - - 3 40`),
      (seed, fen) => {
        const match = randomMatch(seed, { fen });
        const game = reread(match);
        const position = startingPosition(game.headers).unwrap();
        for (const { san } of game.moves.mainline()) position.play(parseSan(position, san));
        expect([makeFen(position.toSetup()), game.headers.get('Result')]).toEqual([
          seenIn(match).fen,
          seenIn(match).result,
        ]);
      },
    );
    fc.assert(property, { numRuns: 10, seed: 2026 });
  });

  test('of a mangled file that still opens has the same moves', async () => {
    const property = fc.asyncProperty(
      mangled(ANNOTATED, '1.e4 e5 2.Pf3!± (2.Lc4 {x}) ♞ c6 1–0'),
      async (text) => {
        const opened = (await openAll(text)).filter((outcome) => outcome.game?.id === 'chess');
        for (const match of opened) {
          expect([...reread(match).moves.mainline()].map(({ san }) => san)).toEqual(match.moves);
        }
      },
    );
    await fc.assert(property, { numRuns: 300, seed: 2026 });
  });
});
