import { present } from 'spieltisch/core';
import { fieldsOf, keyOf, turnOf } from './fen.ts';
import { capturedBy, describe, fenAfter, type BoardMove } from './movegen.ts';
import { LETTERS, opponentOf, type Piece, type Role, type Side } from './pieces.ts';

// A position and the way to it. However long the game, it is flat and takes a few bytes a move.

export const QUIET_PLIES = { claim: 100, automatic: 150 } as const;

export interface PlayedMove extends BoardMove {
  readonly side: Side;
  readonly captured: Role | null;
}

/** A piece of the score sheet, from which a takeback works out the position before. */
interface Page {
  readonly fen: string;
  readonly sans: readonly string[];
}

export interface Ply {
  readonly fen: string;
  readonly count: number;
  readonly last: PlayedMove | null;
  /** The pieces that were taken, in that order. */
  readonly captured: readonly Piece[];
  /** The earlier positions that could still repeat, oldest first, each with its move in coordinates. */
  readonly reversible: readonly { readonly fen: string; readonly move: string }[];
  readonly fullPages: readonly Page[];
  readonly page: Page;
}

const PLIES_A_PAGE = 32;

export function coordinatesOf({ from, to, promotion }: BoardMove): string {
  return `${from}${to}${promotion ? LETTERS.en[promotion].toLowerCase() : ''}`;
}

export function firstPly(fen: string): Ply {
  const page = { fen, sans: [] };
  return { fen, count: 0, last: null, captured: [], reversible: [], fullPages: [], page };
}

export function plyAfter(before: Ply, san: string): Ply {
  const move = describe(before.fen, san);
  const { role, from, to, promotion } = move;
  const side = turnOf(before.fen);
  const captured = capturedBy(before.fen, move);
  const fen = fenAfter(before.fen, move);

  const left = { fen: before.fen, move: coordinatesOf(move) };
  const isQuiet = role !== 'pawn' && !captured;
  const page = { fen: before.page.fen, sans: [...before.page.sans, san] };
  const isPageFull = page.sans.length === PLIES_A_PAGE;
  return {
    fen,
    count: before.count + 1,
    last: { san, role, from, to, promotion, side, captured },
    captured: captured
      ? [...before.captured, { side: opponentOf(side), role: captured }]
      : before.captured,
    reversible: isQuiet ? [...before.reversible, left].slice(-QUIET_PLIES.automatic) : [],
    fullPages: isPageFull ? [...before.fullPages, page] : before.fullPages,
    page: isPageFull ? { fen, sans: [] } : page,
  };
}

/** Plays up to ply `count` again, from the page that holds ply `since`. It misses earlier captures. */
function replayed(pages: readonly Page[], since: number, count: number): Ply {
  const skipped = Math.floor(Math.max(0, since) / PLIES_A_PAGE);
  const start = {
    ...firstPly(present(pages[skipped], 'a page').fen),
    count: skipped * PLIES_A_PAGE,
    fullPages: pages.slice(0, skipped),
  };
  const sans = pages.slice(skipped).flatMap((page) => page.sans);
  return sans.slice(0, count - start.count).reduce(plyAfter, start);
}

export function plyBefore(ply: Ply): Ply {
  const pages = [...ply.fullPages, ply.page];
  const count = ply.count - 1;
  const near = replayed(pages, count - 1, count);
  // The positions that could repeat may begin on an earlier page.
  const reach = Math.min(fieldsOf(near.fen).quietPlies, QUIET_PLIES.automatic, count);
  const whole = near.reversible.length < reach ? replayed(pages, count - reach, count) : near;
  const hasCaptured = present(ply.last, 'a move').captured !== null;
  return { ...whole, captured: hasCaptured ? ply.captured.slice(0, -1) : ply.captured };
}

/** How often the present position has stood on the board. */
export function occurrencesOf({ fen, reversible }: Ply): number {
  const key = keyOf(fen);
  return 1 + reversible.filter((earlier) => keyOf(earlier.fen) === key).length;
}

export function hasRepeated({ fen, reversible }: Ply): boolean {
  const keys = [keyOf(fen), ...reversible.map((earlier) => keyOf(earlier.fen))];
  return new Set(keys).size < keys.length;
}
