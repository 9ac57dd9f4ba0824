import { required } from 'spieltisch/core';
import { fieldsOf, turnOf } from './fen.ts';
import { fenAfter, playedMove, type BoardMove, type PlayedMove } from './movegen.ts';
import { LETTERS, opponentOf, type Piece, type Role, type Square } from './pieces.ts';

// A position and the way to it. It is flat, so that a game of any length can be serialised.

export const QUIET_PLIES = { claim: 100, automatic: 150 } as const;

/** An earlier position and the move made in it. With names for its fields it would be twice the size. */
type Row = readonly [
  fen: string,
  san: string,
  role: Role,
  from: Square,
  to: Square,
  promotion: Role | null,
  captured: Role | null,
];

export interface Ply {
  readonly fen: string;
  readonly count: number;
  readonly last: PlayedMove | null;
  /** The pieces that were taken, in that order. */
  readonly captured: readonly Piece[];
  /** Oldest first. A move copies only the last page, and shares the others with the ply before. */
  readonly pages: readonly (readonly Row[])[];
}

/** So the last two pages hold every position that could still repeat. */
const PLIES_A_PAGE = QUIET_PLIES.automatic;

export function coordinatesOf({ from, to, promotion }: BoardMove): string {
  return `${from}${to}${promotion ? LETTERS.en[promotion].toLowerCase() : ''}`;
}

function rowOf(fen: string, { san, role, from, to, promotion, captured }: PlayedMove): Row {
  return [fen, san, role, from, to, promotion, captured];
}

export function fenIn([fen]: Row): string {
  return fen;
}

export function moveIn([fen, san, role, from, to, promotion, captured]: Row): PlayedMove {
  return { san, role, from, to, promotion, side: turnOf(fen), captured };
}

export function firstPly(fen: string): Ply {
  return { fen, count: 0, last: null, captured: [], pages: [] };
}

export function plyAfter({ fen, count, captured, pages }: Ply, san: string): Ply {
  const last = playedMove(fen, san);
  const taken = last.captured && { side: opponentOf(last.side), role: last.captured };
  const index = Math.floor(count / PLIES_A_PAGE);
  const page = [...(pages[index] ?? []), rowOf(fen, last)];
  return {
    fen: fenAfter(fen, san),
    count: count + 1,
    last,
    captured: taken ? [...captured, taken] : captured,
    pages: [...pages.slice(0, index), page],
  };
}

/** For moves that are known with the position after each. */
export function pagesOf(
  start: string,
  line: readonly { readonly move: PlayedMove; readonly fen: string }[],
): Ply['pages'] {
  const rows = line.map(({ move }, index) => rowOf(line[index - 1]?.fen ?? start, move));
  return Array.from({ length: Math.ceil(rows.length / PLIES_A_PAGE) }, (_, page) =>
    rows.slice(page * PLIES_A_PAGE, (page + 1) * PLIES_A_PAGE),
  );
}

export function plyBefore(ply: Ply): Ply {
  const page = required(ply.pages.at(-1), 'a page');
  const pages = ply.pages.slice(0, -1);
  if (page.length > 1) pages.push(page.slice(0, -1));
  const previous = pages.at(-1)?.at(-1);
  return {
    fen: fenIn(required(page.at(-1), 'a move')),
    count: ply.count - 1,
    last: previous ? moveIn(previous) : null,
    captured: ply.last?.captured ? ply.captured.slice(0, -1) : ply.captured,
    pages,
  };
}

/** The earlier positions that could still repeat, oldest first. */
export function reversibleOf({ fen, pages }: Ply): readonly Row[] {
  const reach = Math.min(fieldsOf(fen).quietPlies, QUIET_PLIES.automatic);
  return reach > 0 ? [...(pages.at(-2) ?? []), ...(pages.at(-1) ?? [])].slice(-reach) : [];
}
