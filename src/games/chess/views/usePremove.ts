import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { BoardProps } from 'spieltisch/react';
import {
  fileOf,
  rankOf,
  SQUARES,
  type Board,
  type Piece,
  type Square,
} from '../../../../machines/chess/pieces.ts';
import { movesBetween } from '../../../../machines/chess/san.ts';
import type { Chess } from '../../../../machines/chess/types.ts';
import type { Way } from './boardParts.tsx';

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
  return premoveTargets(board.get(from), from).includes(to) || isKingOntoRook(board, from, to);
}

/**
 * A move chosen during the opponent's turn. It is made at once if it is legal after their reply,
 * and dropped otherwise. A pawn becomes a queen.
 */
export function usePremove({
  seen,
  legal,
  send,
}: BoardProps<Chess>): [Way | undefined, (way: Way | undefined) => void] {
  const [chosen, setChosen] = useState<Way & { readonly plies: number }>();
  // It waits for the reply to one position. After a takeback or a refused move it is void.
  const isWaiting = chosen?.plies === seen.plies && !seen.ending;
  const isDue = chosen?.plies === seen.plies - 1 && legal.some(({ type }) => type === 'move');
  const [plies, setPlies] = useState(seen.plies);
  if (plies !== seen.plies) {
    setPlies(seen.plies);
    if (seen.plies < plies) setChosen(undefined);
  }

  const tried = useRef(chosen);
  const make = useEffectEvent(() => {
    if (tried.current === chosen) return;
    tried.current = chosen;
    const moves = chosen ? movesBetween(seen.fen, chosen.from, chosen.to) : [];
    const move = moves.find(({ promotion }) => (promotion ?? 'queen') === 'queen');
    if (move) send(move.san);
  });
  useEffect(() => {
    if (isDue) make();
  }, [isDue, chosen]);
  return [isWaiting ? chosen : undefined, (way) => setChosen(way && { ...way, plies: seen.plies })];
}
