import type { Size } from 'spieltisch/react';
import {
  CARD_RATIO,
  fanWidth,
  footWidth,
  GAP,
  labelWidthOf,
  PADDING,
  pillWidth,
  scaleOf,
  spanOf,
  type Scale,
  type SeatBox,
  type SeatContent,
  type Seating,
} from './measures.ts';

// A crowded table: each seat is a line, with its player first and then the hands.

const TEXT_SIZE = { least: 0.6875, most: 1, share: 0.26, leading: 1.1 };
/** What a name gets where the hands leave it, as a share of the table's width. */
const NAME_SHARE = 0.26;
/** Down to this width the cards shrink first, and then the names give way. */
const CARD_BEFORE_NAMES = 17;
/** As a share of a card's width. */
const BETWEEN_LINES = 0.1;
/** How far apart cards lie where there is room, as a share of their width. */
const MOST_STEP = 0.5;

/** How many lines the hands fill, if they break as words do. */
function wrappedLines(widths: readonly number[], room: number): number {
  let [lines, used] = [1, 0];
  for (const width of widths) {
    if (width > room) return Infinity;
    if (used + width > room) [lines, used] = [lines + 1, 0];
    used += width + GAP;
  }
  return lines;
}

type Line = Pick<SeatBox, 'height' | 'hands' | 'isFlat'>;

function lineOf({ hands, insurance }: SeatContent, scale: Scale, width: number): Line {
  const room = width - (insurance ? pillWidth(insurance, scale.font) + GAP : 0);
  const cardHeight = scale.card * CARD_RATIO;
  const loose = { ...scale, step: Math.max(scale.step, MOST_STEP * scale.card) };
  for (const fan of [loose, scale]) {
    const flat = hands.map((hand) => fanWidth(hand, fan) + footWidth(hand, scale) + 2 * GAP);
    if (spanOf(flat) <= room)
      return { hands: flat, height: Math.max(cardHeight, 2 * scale.line), isFlat: true };
  }
  const least = hands.map((hand) => Math.max(fanWidth(hand, scale), footWidth(hand, scale)));
  const spare = Math.max(0, Math.floor((room - spanOf(least)) / hands.length));
  return {
    hands: least.map((each) => each + Math.min(spare, scale.card)),
    height: wrappedLines(least, room) * (cardHeight + scale.line),
  };
}

function stacked(
  seats: readonly SeatContent[],
  area: Size,
  scale: Scale,
  labelWidth: number,
): Seating {
  const room = area.width - labelWidth - GAP - 2 * PADDING;
  const lines = seats.map((seat) => lineOf(seat, scale, room));
  const boxes: SeatBox[] = [];
  const between = Math.floor(BETWEEN_LINES * scale.card);
  let top = 0;
  for (const line of lines) {
    boxes.push({ ...line, left: 0, top, width: area.width });
    top += line.height + between;
  }
  return { ...scale, boxes, labelWidth, height: top - between };
}

/** It may be higher than the area. */
export function inLines(seats: readonly SeatContent[], area: Size, card: number): Seating {
  const scale = scaleOf(card, area.fontSize, TEXT_SIZE);
  const least = Math.max(...seats.map((seat) => labelWidthOf(seat, scale)));
  const roomy = stacked(seats, area, scale, Math.max(least, NAME_SHARE * area.width));
  const keepsNames = roomy.height <= area.height || card > CARD_BEFORE_NAMES;
  return keepsNames ? roomy : stacked(seats, area, scale, least);
}
