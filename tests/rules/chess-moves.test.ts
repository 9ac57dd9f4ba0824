import { deserialize, serialize } from 'node:v8';
import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { START_FEN } from '../../machines/chess/fen.ts';
import { boardMoves, fenAfter, legalSans, moveNamed } from '../../machines/chess/movegen.ts';
import { firstPly, plyAfter, plyBefore } from '../../machines/chess/ply.ts';
import { pick } from '../../machines/core/random.ts';

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
const PINNED_PAWNS = '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1';
const PROMOTIONS = 'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1';
const MANY_QUEENS = '6rk/6pp/Q1Q5/8/Q1Q4n/5n2/PP3n1n/KR6 w - - 0 1';

function perft(fen, depth) {
  const moves = boardMoves(fen);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + perft(fenAfter(fen, move), depth - 1), 0);
}

// As listed in the Chess Programming Wiki.
test.each([
  [START_FEN, 4, 197_281],
  [KIWIPETE, 3, 97_862],
  [PINNED_PAWNS, 4, 43_238],
  [PROMOTIONS, 3, 9467],
])('perft of %s', (fen, depth, count) => {
  expect(perft(fen, depth)).toBe(count);
});

test.each([START_FEN, KIWIPETE, PINNED_PAWNS, PROMOTIONS, MANY_QUEENS])(
  'random games from %s have the moves of chess.js, in its order, and its positions',
  (start) => {
    for (let game = 0; game < 5; game++) {
      const peer = new Chess(start);
      let fen = start;
      for (let ply = 0; ply < 80 && peer.moves().length > 0; ply++) {
        const san = pick(peer.moves(), `${game} ${ply}`);
        // Asked before the list is made, a move is found by itself.
        const move = moveNamed(fen, san);
        expect(legalSans(fen)).toEqual(peer.moves());
        const { from, to } = peer.move(san);
        expect(move).toMatchObject({ san, from, to });
        fen = fenAfter(fen, move);
        expect(fen).toBe(peer.fen());
      }
    }
  },
);

test.each(['Qb5', 'Qab5', 'Q4b5', 'Qa4xb5', 'Qa4b5+', 'Qg8', 'Qxg8', 'b4=Q', 'O-O', 'Pb3', ''])(
  '“%s” is not the exact name of a move',
  (san) => {
    expect(moveNamed(MANY_QUEENS, san)).toBeUndefined();
    expect(moveNamed(MANY_QUEENS, 'Qa4b5')).toMatchObject({ from: 'a4', to: 'b5' });
  },
);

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

test('a game of 10,000 plies is plain JSON of a few bytes a ply, and can still be taken back', () => {
  const sans = 'Nf3 Nf6 Ng1 Ng8 '.repeat(2500).trim().split(' ');
  const before = sans.slice(0, -1).reduce(plyAfter, firstPly(START_FEN));
  const ply = plyAfter(before, sans.at(-1));
  expect(JSON.parse(JSON.stringify(ply))).toStrictEqual(ply);
  expect(serialize(ply).length).toBeLessThan(12 * sans.length);
  expect(plyBefore(deserialize(serialize(ply)))).toEqual(before);
});
