import { describe, expect, test } from 'vitest';
import { transition } from 'xstate';
import { game } from '../../machines/chess/game.ts';
import { parseFen } from '../../machines/chess/validate.ts';
import { legalMoves } from '../../machines/core/moves.ts';
import { matchOf, refusalOf, saveOf, seenIn, words } from '../support/games.ts';

const play = (moves, setup = {}) =>
  matchOf(
    saveOf(
      'chess',
      setup,
      words(moves).map((move) => move.replace('_', ' ')),
    ),
  );
const CLOCK = { minutes: 5, increment: 0 };
const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 ';

function perft(snapshot, depth) {
  const moves = legalMoves({ game, snapshot }, { seats: [0, 1] }).filter(
    ({ type }) => type === 'move',
  );
  if (depth === 1) return moves.length;
  return moves.reduce(
    (sum, move) => sum + perft(transition(game.machine, snapshot, move)[0], depth - 1),
    0,
  );
}

// The standard positions and counts, as listed in the Chess Programming Wiki.
test.each([
  ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 3, 8902],
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 2, 2039],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 3, 2812],
  ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', 3, 9467],
  ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', 2, 1486],
  ['r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10', 2, 2079],
])('perft through the chart: %s', (fen, depth, count) => {
  expect(perft(play('', { fen }).snapshot, depth)).toBe(count);
});

describe('endings', () => {
  test.each([
    ['4k3/8/8/8/8/8/8/4K3', 'insufficientMaterial'],
    ['4k3/8/8/8/8/8/8/4KN2', 'insufficientMaterial'],
    ['2b1k3/8/8/8/8/8/8/4KB2', 'insufficientMaterial'],
    ['4kb2/8/8/8/8/8/8/4KB2', null],
    ['4kn2/8/8/8/8/8/8/4KN2', null],
    ['4k3/8/8/8/8/8/8/3NKN2', null],
  ])('%s ends as %s', (fen, ending) => {
    expect(seenIn(play('', { fen })).ending).toBe(ending);
  });

  test.each([
    ['4k3/8/8/8/8/8/8/3QK3', '1/2-1/2'],
    ['4kn2/8/8/8/8/8/8/3QK3', '1/2-1/2'],
    ['4kn2/8/8/8/8/8/8/3RK3', '0-1'],
    ['4kb2/8/8/8/8/8/8/3RK3', '1/2-1/2'],
    ['4k3/p7/8/8/8/8/8/3QK3', '0-1'],
  ])('White out of time in %s is %s', (fen, result) => {
    expect(seenIn(play('flag', { fen, clock: CLOCK }))).toMatchObject({
      ending: 'timeout',
      result,
    });
  });

  test('fifty moves can be claimed, and seventy-five need no claim', () => {
    const after = (quiet, moves) => play(moves, { fen: `4k3/8/8/8/8/8/8/R3K3 w - - ${quiet} 90` });
    expect(refusalOf(after(98, 'Ra2'), 'claim').type).toBe('noClaimDue');
    expect(seenIn(after(99, 'Ra2 claim')).ending).toBe('fiftyMoves');
    expect(seenIn(after(148, 'Ra2')).ending).toBe(null);
    expect(seenIn(after(149, 'Ra2')).ending).toBe('fiftyMoves');
  });

  test('a position with other castling rights is no repetition', () => {
    const rooks = 'Rg1 Rg8 Rh1 Rh8 ';
    expect(refusalOf(play(`Nf3 Nf6 ${rooks.repeat(2)}`), 'claim').type).toBe('noClaimDue');
    expect(seenIn(play(`Nf3 Nf6 ${rooks.repeat(3)} claim`)).ending).toBe('repetition');
  });

  test('a position with a legal en-passant capture is no repetition', () => {
    expect(refusalOf(play(`e4 a6 e5 d5 ${SHUFFLE.repeat(2)}`), 'claim').type).toBe('noClaimDue');
  });

  test.each([
    ['offer e4', true],
    ['offer e4 e5', false],
    ['e4 offer_white e5', false],
    ['offer decline', false],
    ['e4 offer takeback', false],
  ])('after %s, an offer stands: %s', (moves, stands) => {
    expect(play(moves).check('accept').ok).toBe(stands);
  });

  test('an imported game plays past a fivefold repetition to its recorded result', () => {
    const imported = { plies: 21, result: '0-1' };
    expect(seenIn(play(`${SHUFFLE.repeat(5)} e4`, { imported }))).toMatchObject({
      ending: 'recorded',
      result: '0-1',
    });
  });
});

test('until a promotion has its piece, the turn stays and no other move is open', () => {
  const match = play('', { fen: '7k/P7/8/8/8/8/7P/K7 w - - 0 1' });
  match.gesture({ type: 'beginPromotion', from: 'a7', to: 'a8' });
  expect([match.toMove, match.moves, refusalOf(match, 'h3').type]).toEqual([
    0,
    [],
    'promotionPending',
  ]);
  match.gesture({ type: 'cancelPromotion' });
  expect(match.check('h3').ok).toBe(true);
});

describe('a move has an author', () => {
  test.each([
    ['offer', 0, 'accept', 'ownOffer'],
    ['offer', 0, 'decline', 'ownOffer'],
    ['', 1, 'resign white', 'othersMove'],
    ['', 0, 'offer black', 'othersMove'],
    ['', 1, 'e4', 'notYourTurn'],
    ['', 1, 'e5', 'notYourTurn'],
    ['', 1, 'flag', 'notYourTurn'],
    [SHUFFLE.repeat(2), 1, 'claim', 'notYourTurn'],
    ['', 2, 'resign', 'notYourTurn'],
  ])('after “%s”, seat %i cannot play %s', (moves, seat, move, cause) => {
    const { problem } = play(moves, { clock: CLOCK }).check(move, seat);
    expect((problem.refusal ?? problem).type).toBe(cause);
  });

  test('who resigns out of turn is named in the save, and a side that was named stays so', () => {
    const match = play('');
    match.play('resign', 1);
    expect([match.moves, seenIn(match).result]).toEqual([['resign black'], '1-0']);
    expect(play('resign_white').moves).toEqual(['resign white']);
  });
});

test('a takeback restores the position and the graveyard', () => {
  expect(seenIn(play('e4 a6 e5 d5 exd6')).captured).toEqual([{ side: 'black', role: 'pawn' }]);
  expect(seenIn(play('e4 a6 e5 d5 exd6 takeback'))).toEqual(seenIn(play('e4 a6 e5 d5')));
});

describe('a FEN', () => {
  test.each([
    ['4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1', '4k3/8/8/8/8/8/8/4K2R w K - 0 1'],
    ['4k3/8/8/4P3/8/8/8/4K3 w - d6 0 1', '4k3/8/8/4P3/8/8/8/4K3 w - - 0 1'],
    ['4r1k1/8/8/3pP3/8/8/8/4K3 w - d6 0 2', '4r1k1/8/8/3pP3/8/8/8/4K3 w - - 0 2'],
    ['4k3/8/8/3pP3/8/8/8/4K3 W – D6 bm exd6;', '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1'],
    ['4k3/8/8/3pP3/8/8/8/4K3 w - d6', '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1'],
  ])('%s is read as %s', (given, read) => {
    expect(parseFen(given)).toEqual({ ok: true, value: read });
  });

  test.each([
    ['8/8/8/8/8/8/8/4K3 w', 'blackKingMissing'],
    ['4k3/8/8/8/8/8/8/K3K3 w', 'tooManyKings'],
    ['P3k3/8/8/8/8/8/8/4K3 w', 'pawnOnBackRank'],
    ['4k3/8/8/8/8/8/4R3/4K3 w', 'waitingSideInCheck'],
    ['8/8/8/8/8/8/4k3/4K3 w', 'waitingSideInCheck'],
    ['4k3/8/8/8/8/8/4K3 w', 'malformedFen'],
  ])('%s is refused as %s', (fen, problem) => {
    expect(parseFen(fen)).toEqual({ ok: false, problem });
  });
});

describe('a typed move', () => {
  const fen = 'r3k3/1P6/8/8/2n5/1P6/4B3/R2QK1NR w KQ - 0 1';

  test.each([
    ['Sf3', 'Nf3'],
    ['nf3', 'Nf3'],
    ['♘f3', 'Nf3'],
    ['g1-f3', 'Nf3'],
    ['G1F3', 'Nf3'],
    ['Ng1f3!?', 'Nf3'],
    ['bxc4', 'bxc4'],
    ['Bxc4', 'Bxc4'],
    ['L:c4', 'Bxc4'],
    ['bf3', 'Bf3'],
    ['dd4', 'Qd4'],
    ['b8D', 'b8=Q+'],
    ['b7a8s', 'bxa8=N'],
    ['b8(T)', 'b8=R+'],
  ])('%s is %s', (text, san) => {
    expect(play('', { fen }).check(text).value).toEqual({ type: 'move', san, seat: 0 });
  });

  test.each([
    ['bc4', { type: 'ambiguous', candidates: ['bxc4', 'Bxc4'] }],
    ['b8', { type: 'needsPromotionPiece' }],
    ['c4', { type: 'illegalMove' }],
    ['f3', { type: 'illegalMove' }],
    ['Nxf3', { type: 'illegalMove' }],
    ['Xf3', { type: 'notAMove' }],
    ['--', { type: 'notAMove' }],
  ])('%s is refused and not read as another move', (text, refusal) => {
    expect(refusalOf(play('', { fen }), text)).toMatchObject(refusal);
  });

  test.each([
    ['0-0', 'O-O'],
    ['o-o-o', 'O-O-O'],
    ['e1c1', 'O-O-O'],
  ])('%s castles', (text, san) => {
    expect(play(text, { fen: '4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1' }).moves).toEqual([san]);
  });

  test('a pinned pawn’s capture is not taken for the bishop’s', () => {
    const pinned = play('', { fen: '1r2k3/8/8/8/2n5/1P6/4B3/1K6 w - - 0 1' });
    for (const text of ['bxc4', 'bc4', 'b:c4'])
      expect(refusalOf(pinned, text).type).toBe('illegalMove');
  });
});
