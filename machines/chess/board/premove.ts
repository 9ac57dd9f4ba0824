import { fileOf, rankOf, SQUARES, type Board, type Piece, type Square } from '../pieces.ts';

// Where a piece may be sent during the opponent's turn.

const HOME = {
  white: { king: 'e1', rooks: ['a1', 'h1'], pawns: 1 },
  black: { king: 'e8', rooks: ['a8', 'h8'], pawns: 6 },
};

/** Whether a piece could go that way on some board. The reply may clear the way, or offer a capture. */
function couldGo({ side, role }: Piece, from: Square, to: Square): boolean {
  const across = Math.abs(fileOf(to) - fileOf(from));
  const ahead = (rankOf(to) - rankOf(from)) * (side === 'white' ? 1 : -1);
  const along = Math.abs(ahead);
  const [isStraight, isDiagonal] = [across * along === 0, across === along];
  const ways = {
    king:
      Math.max(across, along) === 1 || (from === HOME[side].king && along === 0 && across === 2),
    queen: isStraight || isDiagonal,
    rook: isStraight,
    bishop: isDiagonal,
    knight: across * along === 2,
    pawn:
      ahead === 1 ? across <= 1 : ahead === 2 && across === 0 && rankOf(from) === HOME[side].pawns,
  };
  return from !== to && ways[role];
}

export function premoveTargets(piece: Piece | undefined, from: Square): Square[] {
  return piece ? SQUARES.filter((to) => couldGo(piece, from, to)) : [];
}

function isKingOntoRook(board: Board, from: Square, to: Square): boolean {
  const [king, rook] = [board.get(from), board.get(to)];
  if (king?.role !== 'king' || rook?.role !== 'rook' || king.side !== rook.side) return false;
  return from === HOME[king.side].king && HOME[king.side].rooks.includes(to);
}

/** Whether it is legal shows only after the reply. */
export function isPremove(board: Board, from: Square, to: Square): boolean {
  const piece = board.get(from);
  return piece !== undefined && (couldGo(piece, from, to) || isKingOntoRook(board, from, to));
}
