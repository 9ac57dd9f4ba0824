import {
  fileOf,
  rankOf,
  type Board,
  type Piece,
  type Square,
} from '../../../../machines/chess/pieces.ts';

/** A piece that keeps its key from one position to the next, so that it can slide. */
export interface TrackedPiece extends Piece {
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
function track(before: readonly TrackedPiece[], board: Board): TrackedPiece[] {
  const stays = (old: TrackedPiece): boolean => isAlike(old, board.get(old.square));
  const stayed = before.filter(stays);
  const gone = new Set(before.filter((old) => !stays(old)));
  const held = new Set(stayed.map(({ square }) => square));
  let nextId = Math.max(0, ...before.map(({ id }) => id)) + 1;
  const arrived = [...board]
    .filter(([square]) => !held.has(square))
    .map(([square, piece]): TrackedPiece => {
      const [nearest] = [...gone]
        .filter((old) => isAlike(old, piece))
        .toSorted((a, b) => distance(a.square, square) - distance(b.square, square));
      if (nearest) gone.delete(nearest);
      return { ...piece, square, id: nearest?.id ?? nextId++ };
    });
  return [...stayed, ...arrived].toSorted((a, b) => a.id - b.id);
}

/** Gives the pieces of each board that it is shown, and the same again for the same board. */
export function createTracker(): (board: Board) => readonly TrackedPiece[] {
  let pieces: readonly TrackedPiece[] = [];
  return (board) => (pieces = track(pieces, board));
}
