import { SQUARES, fileOf, rankOf, squareAt, type Piece, type Role, type Side } from './pieces.ts';

// The board as an array, and the lines along which pieces move on it.

/** An index into `SQUARES`, and into a grid. */
export type Cell = number;
export type Grid = readonly (Piece | undefined)[];

/** By files and ranks. */
type Direction = readonly [number, number];
/** For each cell, its lines outward, each with the nearest cell first. */
type Rays = readonly (readonly (readonly Cell[])[])[];

export const NOWHERE: Cell = -1;

const CELLS = new Map<string | undefined, Cell>(SQUARES.map((square, cell) => [square, cell]));
const ACROSS_THE_BOARD = 7;

export function cellOf(square: string | undefined): Cell {
  return CELLS.get(square) ?? NOWHERE;
}

function raysOf(directions: readonly Direction[], reach: number): Rays {
  const distances = Array.from({ length: reach }, (_, index) => index + 1);
  return SQUARES.map((square) =>
    directions.map(([files, ranks]) =>
      distances
        .map((far) => cellOf(squareAt(fileOf(square) + far * files, rankOf(square) + far * ranks)))
        .filter((cell) => cell !== NOWHERE),
    ),
  );
}

// Their order is that of the legal moves, from which a seed picks.
// prettier-ignore
const DIRECTIONS = {
  all: [[-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0]],
  straight: [[0, 1], [1, 0], [0, -1], [-1, 0]],
  diagonal: [[-1, 1], [1, 1], [1, -1], [-1, -1]],
  jumps: [[-2, 1], [-1, 2], [1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1]],
  whiteTakes: [[-1, 1], [1, 1]],
  blackTakes: [[1, -1], [-1, -1]],
} as const;

export const RAYS: Readonly<Record<Exclude<Role, 'pawn'>, Rays>> = {
  king: raysOf(DIRECTIONS.all, 1),
  queen: raysOf(DIRECTIONS.all, ACROSS_THE_BOARD),
  rook: raysOf(DIRECTIONS.straight, ACROSS_THE_BOARD),
  bishop: raysOf(DIRECTIONS.diagonal, ACROSS_THE_BOARD),
  knight: raysOf(DIRECTIONS.jumps, 1),
};

export const PAWN_CAPTURES: Readonly<Record<Side, Rays>> = {
  white: raysOf(DIRECTIONS.whiteTakes, 1),
  black: raysOf(DIRECTIONS.blackTakes, 1),
};

/** Whether a piece of `side` could be taken there. It looks outward as each kind of piece would. */
export function isAttacked(grid: Grid, target: Cell, side: Side): boolean {
  function meets(rays: Rays, role: Role, otherRole = role): boolean {
    for (const ray of rays[target] ?? []) {
      for (const cell of ray) {
        const piece = grid[cell];
        if (!piece) continue;
        if (piece.side !== side && (piece.role === role || piece.role === otherRole)) return true;
        break;
      }
    }
    return false;
  }

  return (
    meets(RAYS.rook, 'rook', 'queen') ||
    meets(RAYS.bishop, 'bishop', 'queen') ||
    meets(RAYS.knight, 'knight') ||
    meets(PAWN_CAPTURES[side], 'pawn') ||
    meets(RAYS.king, 'king')
  );
}

export function kingCell(grid: Grid, side: Side): Cell {
  return grid.findIndex((piece) => piece?.role === 'king' && piece.side === side);
}
