import { createContext } from 'react';
import type { Seat } from '../../machines/core/types.ts';

/** Where a plate stands, and where that player's card lies, in cards from the table's centre. */
type Spot = readonly [side: string, x: number, y: number];

/** For each number of players: the near seat, and the others clockwise. */
const SPOTS: readonly (readonly Spot[])[] = [
  [],
  [['bottom', 0, 0]],
  [
    ['bottom', 0, 0.5],
    ['top', 0, -0.5],
  ],
  [
    ['bottom', 0, 0.5],
    ['top left', -0.6, -0.5],
    ['top right', 0.6, -0.5],
  ],
  [
    ['bottom', 0, 0.5],
    ['left', -1, 0],
    ['top', 0, -0.5],
    ['right', 1, 0],
  ],
  [
    ['bottom', 0, 0.58],
    ['left', -1, 0.42],
    ['top left', -0.55, -0.58],
    ['top right', 0.55, -0.58],
    ['right', 1, 0.42],
  ],
  [
    ['bottom', 0, 0.58],
    ['left lower', -1, 0.5],
    ['left upper', -1, -0.5],
    ['top', 0, -0.58],
    ['right upper', 1, -0.5],
    ['right lower', 1, 0.5],
  ],
  [
    ['bottom', 0, 0.58],
    ['left lower', -1, 0.52],
    ['left upper', -1.5, -0.48],
    ['top left', -0.5, -0.58],
    ['top right', 0.5, -0.58],
    ['right upper', 1.5, -0.48],
    ['right lower', 1, 0.52],
  ],
];

export interface SeatAtSpot {
  readonly seat: Seat;
  readonly side: string;
  readonly x: number;
  readonly y: number;
}

/** The near seat comes first. */
export function seatsRound(count: number, near: Seat): SeatAtSpot[] {
  const spots = SPOTS[count];
  if (!spots) throw new RangeError(`A round table seats ${SPOTS.length - 1}, not ${count}`);
  return spots.map(([side, x, y], step) => ({ seat: (near + step) % count, side, x, y }));
}

export const Seating = createContext<readonly SeatAtSpot[]>([]);

/** The anchor on a seat's plate, for the `from` of a card. */
export function seatAnchor(seat: Seat): string {
  return `seat ${seat}`;
}
