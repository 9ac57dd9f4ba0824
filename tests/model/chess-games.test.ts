import { expect, test } from 'vitest';
import { pick } from '../../machines/core/random.ts';
import { matchOf, saveOf, seenIn } from '../support/games.ts';
import { book } from './chess.book.ts';

const STARTS = [
  undefined,
  'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
  '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
  '4k3/8/8/8/8/8/8/4K2R w K - 60 90',
];
const isBoardMove = (text) => /^\S*(?:\d|O-O)/.test(text);

test('seeded random games agree with chessops on every position, its moves and its ending', () => {
  const endings = new Set();
  for (let seed = 0; seed < 24; seed++) {
    const match = matchOf(saveOf('chess', { fen: STARTS[seed % STARTS.length] }));
    const other = new book.RuleBook(match.snapshot, match.setup);
    while (match.toMove !== null) {
      const seat = match.toMove;
      const legal = match.legal(seat).map(({ text }) => text);
      expect(new Set(legal), seenIn(match).fen).toEqual(new Set(other.legal(seat)));
      const san = pick(legal.filter(isBoardMove), `${seed} ${match.state.version}`);
      match.play(san);
      other.apply({ type: 'move', san, seat });
      expect({ toMove: match.toMove, seen: seenIn(match) }).toMatchObject(other.expected());
    }
    endings.add(other.ending);
  }
  expect([...endings]).toEqual(
    expect.arrayContaining(['checkmate', 'insufficientMaterial', 'fiftyMoves']),
  );
});
