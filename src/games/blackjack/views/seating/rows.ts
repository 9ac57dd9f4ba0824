import type { Size } from 'spieltisch/react';
import {
  CARD_RATIO,
  fanWidth,
  footWidth,
  GAP,
  labelWidthOf,
  PADDING,
  scaleOf,
  spanOf,
  stakeWidth,
  sum,
  type Scale,
  type SeatBox,
  type SeatContent,
  type Seating,
} from './measures.ts';

// Seats in rows that face the dealer, each with its cards above its player.

/** The width of a hand, in cards: the least at an empty table, and the most that is of use. */
const SPREAD = { least: 1.75, most: 2.3 };
const TEXT_SIZE = { least: 0.72, most: 1.1, share: 0.19, leading: 1.3 };
/** The stake, the name and the chips. */
const TEXT_LINES = 3;

/** Each way to seat so many, as the lengths of its rows. Nobody sits alone unless all do. */
export function evenRows(seats: number): number[][] {
  return Array.from({ length: seats }, (_, index) => index + 1)
    .filter((rows) => rows === seats || seats >= 2 * rows)
    .map((rows) => Array.from({ length: rows }, (_, row) => Math.ceil((seats - row) / rows)));
}

/** The room for each seat's hands in the longest row. */
function roomPerSeat(rows: readonly number[], { width }: Size): number {
  return (width + GAP) / Math.max(...rows) - GAP - 2 * PADDING;
}

/** The widest card with which the longest row has room for its hands to grow. */
export function roomiestCard(rows: readonly number[], area: Size): number {
  return Math.min(area.card, roomPerSeat(rows, area) / SPREAD.least);
}

function leastWidths(seat: SeatContent, scale: Scale): number[] {
  const label = labelWidthOf(seat, scale);
  if (seat.hands.length === 0) return [Math.max(label, scale.card)];
  // A card with a picture has room for the total on its corner.
  const beneath = scale.isSmall ? footWidth : stakeWidth;
  return seat.hands.map((hand) =>
    Math.max(fanWidth(hand, scale), beneath(hand, scale), label / seat.hands.length),
  );
}

function seatWidth(hands: readonly number[]): number {
  return spanOf(hands) + 2 * PADDING;
}

/** All hands are equally wide, but for those that need more. They take it from the others. */
function shareOut(row: readonly number[][], usual: number, width: number): number[][] | undefined {
  if (spanOf(row.map(seatWidth)) > width) return undefined;
  for (let even = Math.floor(usual); ; even--) {
    const shared = row.map((hands) => hands.map((least) => Math.max(least, even)));
    if (spanOf(shared.map(seatWidth)) <= width) return shared;
  }
}

function centred(row: readonly number[][], area: Size, top: number, height: number): SeatBox[] {
  const widths = row.map(seatWidth);
  const start = (area.width - spanOf(widths)) / 2;
  return row.map((hands, place) => ({
    left: Math.round(start + sum(widths.slice(0, place)) + GAP * place),
    top,
    width: seatWidth(hands),
    height,
    hands,
  }));
}

/** Undefined where the seats do not fit with cards of that width. */
export function inRows(
  seats: readonly SeatContent[],
  rows: readonly number[],
  area: Size,
  card: number,
): Seating | undefined {
  const scale = scaleOf(card, area.fontSize, TEXT_SIZE);
  const lines = TEXT_LINES + Number(seats.some(({ insurance }) => insurance));
  const seatHeight = Math.ceil(card * CARD_RATIO + lines * scale.line + GAP + 2 * PADDING);
  const height = spanOf(rows.map(() => seatHeight));
  if (height > area.height) return undefined;

  const usual = Math.min(roomPerSeat(rows, area), card * SPREAD.most);
  const boxes: SeatBox[] = [];
  for (const [row, length] of rows.entries()) {
    const inRow = seats.slice(boxes.length, boxes.length + length);
    const least = inRow.map((seat) => leastWidths(seat, scale));
    const widths = shareOut(least, usual, area.width);
    if (!widths) return undefined;
    boxes.push(...centred(widths, area, row * (seatHeight + GAP), seatHeight));
  }
  return { ...scale, boxes, height };
}
