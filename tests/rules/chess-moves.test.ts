import { deserialize, serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { START_FEN } from '../../machines/chess/fen.ts';
import { boardMoves, isLegalSan, legalSans } from '../../machines/chess/movegen.ts';
import { fenIn, firstPly, plyAfter, plyBefore, reversibleOf } from '../../machines/chess/ply.ts';
import { pick } from '../../machines/core/random.ts';

const SHUFFLE = ['Nf3', 'Nf6', 'Ng1', 'Ng8'];
const MANY_QUEENS = '6rk/6pp/Q1Q5/8/Q1Q4n/5n2/PP3n1n/KR6 w - - 0 1';

test.each([
  'Qb5',
  'Qab5',
  'Q4b5',
  'Qa4xb5',
  'Qa4b5+',
  'Qg8',
  'Qxg8',
  'b4=Q',
  'O-O',
  'Pb3',
  '--',
  '',
])('“%s” is not the exact name of a move', (san) => {
  expect(isLegalSan(MANY_QUEENS, san)).toBe(false);
  expect(isLegalSan(MANY_QUEENS, 'Qa4b5')).toBe(true);
});

test.each([START_FEN, '4k3/p7/8/8/8/8/8/RN2K1n1 b - - 40 60'])(
  'taking a game from %s back passes through exactly its earlier positions',
  (start) => {
    const line = [firstPly(start)];
    for (let count = 0; count < 300; count++) {
      const sans = legalSans(line.at(-1).fen).filter((san) => !san.endsWith('#'));
      if (sans.length === 0) break;
      line.push(plyAfter(line.at(-1), pick(sans, `${count}`)));
    }
    expect(line.length).toBeGreaterThan(200);
    for (let ply = line.pop(); line.length > 0;) {
      ply = plyBefore(ply);
      expect(ply).toEqual(line.pop());
    }
  },
);

test.each([0, 1, 149, 150, 151, 300, 301])(
  'after %i quiet plies, the latest 150 positions at most could repeat',
  (count) => {
    const line = [firstPly(START_FEN)];
    while (line.length <= count) line.push(plyAfter(line.at(-1), SHUFFLE[line.at(-1).count % 4]));
    const reversible = reversibleOf(line.pop());
    expect(reversible.map(fenIn)).toEqual(line.slice(-150).map(({ fen }) => fen));
  },
);

test('a game of 10,000 plies is plain JSON of about 100 bytes a ply, and can still be taken back', () => {
  const sans = Array.from({ length: 2500 }, () => SHUFFLE).flat();
  const before = sans.slice(0, -1).reduce(plyAfter, firstPly(START_FEN));
  const ply = plyAfter(before, sans.at(-1));
  expect(JSON.parse(JSON.stringify(ply))).toStrictEqual(ply);
  expect(serialize(ply).length).toBeLessThan(110 * sans.length);
  expect(plyBefore(deserialize(serialize(ply)))).toEqual(before);
});

test('castling is the king’s move of two squares, and no promotion', () => {
  expect(boardMoves('4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1')).toEqual(
    expect.arrayContaining([
      { san: 'O-O', role: 'king', from: 'e1', to: 'g1', promotion: null },
      { san: 'O-O-O', role: 'king', from: 'e1', to: 'c1', promotion: null },
    ]),
  );
});
