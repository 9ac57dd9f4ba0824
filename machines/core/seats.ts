import type { Seat } from './game.ts';

// Across devices several players can move at once, so a move's text can say whose it is.

const SEAT_AT_END = /\sseat\s+(\d)\s*$/i;

/** Reads `bet 10 seat 2` as `bet 10` by seat 2. */
export function splitSeat(text: string): { readonly rest: string; readonly seat?: Seat } {
  const found = SEAT_AT_END.exec(text);
  return found ? { rest: text.slice(0, found.index), seat: Number(found[1]) } : { rest: text };
}

/** Names the seat unless it is the one that the bare text stands for. */
export function withSeat(text: string, seat: Seat, speaker: Seat): string {
  return seat === speaker ? text : `${text} seat ${seat}`;
}
