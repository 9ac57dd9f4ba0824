import { parsePgn } from 'chessops/pgn';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { START_FEN } from '../../machines/chess/fen.ts';
import { legalSans } from '../../machines/chess/movegen.ts';
import { annotatedLine, makeAnalysis, mergeAnalyses } from '../../machines/chess/pgn/analysis.ts';
import { makeMovetext } from '../../machines/chess/pgn/movetext.ts';
import { addChild, cutOff, rootAt } from '../../machines/chess/pgn/tree.ts';
import { writePgn } from '../../machines/chess/pgn/write.ts';
import { remarksOf } from '../../src/app/replay/wording.ts';
import game from '../../src/games/chess/index.ts';
import { resume } from '../../src/library/index.ts';
import { matchOf, saveOf, words } from '../support/games.ts';
import { openAll } from '../support/open.ts';

const movesIn = (pgn) =>
  pgn.split('\n\n')[1].replaceAll(/\s+/g, ' ').replaceAll('( ', '(').replaceAll(' )', ')');
const exported = (match, additions) => movesIn(writePgn(match.state, additions));
const imported = async (text) => (await openAll(text))[0];

describe('a round trip changes nothing', () => {
  test.each([
    '1. e4 e5 2. Nf3 d6 3. d4 Bg4 ({Better is} 3... exd4) *',
    '1. e4 {a} ({b} {c} 1. d4 {d} ({e} 1. c4) {f} 1... d5) {g} (1. f4) {h} 1... e5 *',
    '1. e4 (1. d4 (1. c4 (1. b3) (1. g3)) (1. f4) 1... d5) (1. Nf3) *',
    '1. e4 e5 2. Nf3 {played} (2. Nf3 {again} 2... Nc6 3. Bb5) 1-0',
    '1. e4 e5 (1... e5 2. Nf3 Nc6 3. Bb5) 2. Nf3 1-0',
    '{Before all} 1. e4 $1 (1. d4 d5) (1. d4 Nf6 $14) 1... c5 0-1',
  ])('in %s', async (text) => {
    expect(exported(await imported(text))).toBe(text);
  });

  test('in any tree, as a file or as a stored analysis', async () => {
    const comments = fc.array(fc.constantFrom('a', 'b c', '(1. d4)', '$1'), { maxLength: 2 });
    const step = fc.record({ at: fc.nat(), move: fc.nat(), on: comments, around: comments });
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 1, maxLength: 12 }),
      async (steps) => {
        const nodes = [rootAt(START_FEN)];
        for (const { at, move, on, around } of steps) {
          const parent = nodes[at % nodes.length];
          const sans = legalSans(parent.fen);
          const node = Object.assign(addChild(parent, sans[move % 3]), { comments: on });
          if (parent.children.length > 1) Object.assign(node, { before: around, after: around });
          nodes.push(node);
        }
        const analysis = makeMovetext(nodes[0]);
        const text = movesIn(`\n\n${analysis} *`);
        expect(exported(await imported(`[Event "?"]\n${text}`))).toBe(text);
        expect(exported(matchOf(saveOf('chess')), { analysis })).toBe(text);
      },
    );
    await fc.assert(property, { numRuns: 60, seed: 2026 });
  });

  test('for another reader either', async () => {
    const match = await imported('1. e4 e5 ({Sharper is} 1... c5) *');
    const [, sicilian] = parsePgn(writePgn(match.state))[0].moves.children[0].children;
    expect(sicilian.data).toEqual({ san: 'c5', startingComments: ['Sharper is'] });
  });
});

test.each(['⌓1... c5', '⌓ 1... c5', '⌓1...c5', '⌓c5'])(
  'the variation %s keeps its sign and its move',
  async (variation) => {
    expect(exported(await imported(`1. e4 e5 (${variation}) *`))).toBe('1. e4 e5 ({⌓} 1... c5) *');
  },
);

test('a save that is wrapped in something else is not read as the PGN that it holds', async () => {
  const save = JSON.stringify({ ...saveOf('chess'), analysis: '1. e4 e5 2. Nf3' });
  for (const text of [`[${save}]`, `// exported\n${save}`])
    expect(await openAll(text)).toEqual([expect.stringContaining('neither a save')]);
});

describe('a review', () => {
  const GAME =
    '1. f3 e5 2. g4 $16 {Blunder. Winning chances −9%. Better: d4. I agree.} 2... Qh4# 0-1';

  function reviewOf(match, language, mark) {
    const stops = [0, 1, 2].map((plies) => ({
      match: matchOf(saveOf('chess', {}, match.moves.slice(0, plies))).state,
    }));
    const advice = { move: 'e4', values: {}, lines: [{ moves: ['e4', 'Nf6'] }] };
    const judgements = [{ index: 2, seat: 0, played: 'g4', cost: 0.4, mark, advice }];
    return { review: remarksOf({ game, names: ['White', 'Black'], stops, judgements, language }) };
  }

  test('is written once, however often the game goes out and in', async () => {
    const match = await imported(GAME);
    const first = exported(match, reviewOf(match, 'en', 'blunder'));
    expect(first).toBe(
      '1. f3 e5 2. g4 $4 $16 {Blunder. Winning chances −9%. Better: d4. I agree.} {Blunder. Winning chances −40%. Better: e4.} (2. e4 Nf6) 2... Qh4# 0-1',
    );
    expect(exported(await imported(first), reviewOf(match, 'en', 'blunder'))).toBe(first);
  });

  test('takes the place of one in another language, with another verdict', async () => {
    const match = await imported(GAME);
    const german = exported(match, reviewOf(match, 'de', 'mistake'));
    const english = reviewOf(match, 'en', 'blunder');
    expect(german).toMatch(/g4 \$2 .*Fehler/);
    expect(exported(await imported(german), english)).toBe(exported(match, english));
  });
});

describe('notes stay with their moves', () => {
  const ANNOTATED = '1. e4 e5 $1 {Solid} (1... c5) *';

  test('when a move is taken back and played again', async () => {
    const match = await imported(ANNOTATED);
    for (const move of words('takeback takeback e4 e5')) match.play(move);
    expect(exported(match)).toBe(ANNOTATED);
  });

  test('when the game goes another way', async () => {
    const match = await imported(ANNOTATED);
    for (const move of words('takeback c5 Nf3')) match.play(move);
    expect(exported(match)).toBe('1. e4 c5 (1... e5 $1 {Solid}) 2. Nf3 *');
  });

  test('and a deleted variation stays deleted, without what was said after it', async () => {
    const match = await imported('1. e4 e5 (1... c5 {Sharp}) {And now} 2. Nf3 *');
    const [root, afterE4] = annotatedLine(match.log, undefined);
    cutOff(afterE4.children[1]);
    expect(exported(match, { analysis: makeMovetext(root) })).toBe('1. e4 e5 {And now} 2. Nf3 *');
  });
});

describe('an analysis goes out with the whole game', () => {
  const analysis = '1. e4 e5 2. f4 exf4';

  test.each([
    ['e4 e5', '1. e4 e5 (1... e5 2. f4 exf4) *'],
    ['e4 e5 Nf3', '1. e4 e5 2. Nf3 (2. f4 exf4) *'],
    ['e4 e5 f4 exf4 Nf3', '1. e4 e5 2. f4 exf4 3. Nf3 *'],
    ['e4 e5 takeback takeback d4', '1. d4 (1. e4 e5 2. f4 exf4) *'],
    ['resign', '{1. e4 e5 2. f4 exf4} 0-1'],
  ])('after %s', (moves, text) => {
    expect(exported(matchOf(saveOf('chess', {}, words(moves))), { analysis })).toBe(text);
  });

  test('with its tags and its result', async () => {
    const match = await imported('[Event "Club night"]\n[White "Jörg"]\n\n1. e4 e5 2. Nf3 1-0');
    expect(writePgn(match.state, { analysis })).toMatch(
      /"Club night".*"Jörg".*Result "1-0".*2\. Nf3 \( 2\. f4 exf4 \) 1-0/s,
    );
  });

  test('and through the library', () => {
    const details = { analysis, practice: true };
    const match = resume({ ...saveOf('chess', {}, ['e4']), ...details }).clone();
    match.play(1, 'e5');
    expect(match.toSave()).toMatchObject({ moves: ['e4', 'e5'], ...details });
  });
});

test('a move that is taken back leaves a variation only if something hangs on it', () => {
  const match = matchOf(saveOf('chess', {}, words('e4 e5 Qh5 Nc6')));
  const line = annotatedLine(match.log, undefined);
  addChild(line[1], 'c5');
  const analysis = makeAnalysis(line);
  for (const move of words('takeback takeback Nf3')) match.play(move);
  expect(exported(match, { analysis })).toBe('1. e4 e5 (1... c5) 2. Nf3 *');
});

test('the lines after a game’s end go on from there when its PGN comes back', async () => {
  const match = await imported('1. e4 e5 (1... e5 2. d4 {Mine}) *');
  const line = annotatedLine(match.log, undefined);
  addChild(line[2].children[0], 'exd4');
  expect(exported(match, { analysis: makeAnalysis(line) })).toBe(
    '1. e4 e5 (1... e5 2. d4 {Mine} 2... exd4) *',
  );
});

test('two analyses merge into one with all their lines and notes', () => {
  const merged = mergeAnalyses(undefined, '1. e4 {a} e5 (1... c5)', '1. e4 {a} {b} c5 $1 2. Nf3');
  expect(merged).toBe('1. e4 {a} {b} 1... e5 ( 1... c5 $1 2. Nf3 )');
  expect(mergeAnalyses(undefined, merged, '1. e4 e5')).toBe(merged);
});
