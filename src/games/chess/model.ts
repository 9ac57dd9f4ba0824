import type { Model } from 'spieltisch/core';
import { promotionsIn } from '../../../machines/chess/movegen.ts';
import { REPETITIONS, sideToMove } from '../../../machines/chess/rules.ts';
import { SIDES } from '../../../machines/chess/pieces.ts';
import type { Chess } from '../../../machines/chess/types.ts';

/** Random play from the first position seldom gets to these. */
const POSITIONS = {
  castling: 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1',
  crowdedCastling: 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
  enPassant: '4k3/p1p1p1p1/8/1P1P1P1P/p1p1p1p1/8/1P1P1P1P/4K3 w - - 0 1',
  pinnedEnPassant: '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
  promotion: '1r5k/P7/6K1/8/8/8/1p6/8 w - - 0 1',
  mateOrStalemate: '7k/8/6K1/8/8/8/8/5Q2 w - - 0 1',
  minorPieces: '8/8/3kb3/8/4N3/3K4/8/8 b - - 0 1',
  bishops: '8/8/3kb3/3P4/4B3/3K4/8/8 b - - 0 1',
  fiftyMoves: '7k/8/6K1/8/8/8/P7/1R6 w - - 97 80',
  seventyFiveMoves: '7k/8/6K1/8/8/8/8/R7 w - - 147 100',
};

const THERE_AND_BACK = ['Nf3', 'Nf6', 'Ng1', 'Ng8'];

const RECORDS = ['1-0', '1/2-1/2', '*'].map((result) => ({ plies: 3, result }));
/** Without a mark for check, since they are also tried where they cannot be made. */
const CASTLINGS = ['O-O', 'O-O-O'];

export default {
  openings: [
    { moves: [...THERE_AND_BACK, ...THERE_AND_BACK, 'claim'] },
    { moves: Array.from({ length: REPETITIONS.automatic - 1 }, () => THERE_AND_BACK).flat() },
    { setup: { fen: POSITIONS.mateOrStalemate }, moves: ['Qf7'] },
    { setup: { fen: POSITIONS.bishops }, moves: ['Bxd5'] },
  ],
  setup: (pick) => ({
    fen: pick([undefined, ...Object.values(POSITIONS)]),
    clock: pick([undefined, { minutes: 5, increment: 0 }]),
    takebacks: pick([undefined, undefined, false]),
    imported: pick([undefined, undefined, undefined, pick(RECORDS)]),
  }),
  tries: ({ context }, seat) => {
    if (SIDES[seat] !== sideToMove(context)) return [];
    const promotions = promotionsIn(context.ply.fen).filter(
      ({ promotion }) => promotion === 'queen',
    );
    return [
      ...promotions.map(({ from, to }) => ({ type: 'beginPromotion', from, to }) as const),
      ...CASTLINGS.map((san) => ({ type: 'move', san }) as const),
    ];
  },
  boundaries: {
    'castling short': ({ event }) => event.type === 'move' && /^O-O(?!-)/.test(event.san),
    'castling long': ({ event }) => event.type === 'move' && event.san.startsWith('O-O-O'),
    'a capture en passant': ({ from, to }) => {
      const { last, count } = to.context.ply;
      const isCapture = count > from.context.ply.count && last?.role === 'pawn' && last.captured;
      return Boolean(isCapture) && from.context.ply.fen.includes(` ${last?.to} `);
    },
    'a promotion to a knight': ({ to }) => to.context.ply.last?.promotion === 'knight',
    'a claim with its move': ({ event }) => event.type === 'claim' && event.san !== undefined,
    'a resignation that draws': ({ to: { context } }) =>
      context.ending === 'resignation' && context.result === '1/2-1/2',
    'a time-out that draws': ({ to: { context } }) =>
      context.ending === 'timeout' && context.result === '1/2-1/2',
  },
} satisfies Model<Chess>;
