import { useState } from 'react';
import {
  fileOf,
  rankOf,
  type Board,
  type Piece,
  type Square,
} from '../../../../machines/chess/pieces.ts';

/** A piece that keeps its name from one position to the next, so that it can slide. */
export interface Man extends Piece {
  readonly id: number;
  readonly square: Square;
}

function isAlike(a: Piece, b: Piece | undefined): boolean {
  return a.side === b?.side && a.role === b.role;
}

function distance(a: Square, b: Square): number {
  return Math.hypot(fileOf(a) - fileOf(b), rankOf(a) - rankOf(b));
}

/** A piece that appears is taken for the nearest one of its kind that has gone. */
function follow(before: readonly Man[], board: Board): Man[] {
  const stayed = before.filter((man) => isAlike(man, board.get(man.square)));
  const gone = new Set(before.filter((man) => !stayed.includes(man)));
  let nextId = Math.max(0, ...before.map(({ id }) => id)) + 1;
  const arrived = [...board]
    .filter(([square]) => !stayed.some((man) => man.square === square))
    .map(([square, piece]): Man => {
      const [nearest] = [...gone]
        .filter((man) => isAlike(man, piece))
        .toSorted((a, b) => distance(a.square, square) - distance(b.square, square));
      if (nearest) gone.delete(nearest);
      return { ...piece, square, id: nearest?.id ?? nextId++ };
    });
  return [...stayed, ...arrived].toSorted((a, b) => a.id - b.id);
}

export function usePieces(board: Board): readonly Man[] {
  const [latest, setLatest] = useState(() => ({ board, men: follow([], board) }));
  if (latest.board === board) return latest.men;
  const men = follow(latest.men, board);
  setLatest({ board, men });
  return men;
}
