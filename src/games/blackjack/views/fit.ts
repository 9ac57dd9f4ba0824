import type { SeenSeat } from '../../../../machines/blackjack/observation.ts';

// Finds the largest cards with which all seats fit their area, however many hands there are.

export interface Area {
  readonly width: number;
  readonly height: number;
  /** The size of the text, in pixels. */
  readonly rem: number;
}

/** The style sheet lays the seats out by these same measures. */
export const SPREAD = 1.85;
const CARD_RATIO = 1.4;
const GAP_PX = 4;
const SEAT_PADDING_PX = 6;
const LABEL_REMS = 3.7;
const INSURANCE_REMS = 1.1;
/** Where not even the least fits, each seat gets a row. */
export const CARD_PX = { least: 31, most: 150 };
/** A smaller card shows only its index and suit. */
export const PICTURED_CARD_PX = 44;
/** With less room than this, a hand's outcome is told by its sign and amount alone. */
export const ROOMY_CARD_PX = 56;

const TEXT = { growsFromPx: 70, mostScale: 1.35 };

/** Names and amounts grow with large cards. */
export function textScale(card: number): number {
  return Math.min(TEXT.mostScale, Math.max(1, card / TEXT.growsFromPx));
}

function rowsNeeded(handCounts: readonly number[], card: number, width: number): number {
  let rows = 1;
  let used = 0;
  for (const hands of handCounts) {
    const seat = Math.max(1, hands) * (card * SPREAD + GAP_PX) + SEAT_PADDING_PX;
    if (seat > width + GAP_PX) return Infinity;
    if (used + seat > width + GAP_PX) [rows, used] = [rows + 1, 0];
    used += seat;
  }
  return rows;
}

export function fittingCardWidth(
  handCounts: readonly number[],
  { width, height, rem }: Area,
  hasInsurance: boolean,
): number {
  const labelRems = LABEL_REMS + (hasInsurance ? INSURANCE_REMS : 0);
  for (let card = CARD_PX.most; card > CARD_PX.least; card--) {
    const rowHeight = card * CARD_RATIO + labelRems * rem * textScale(card) + GAP_PX;
    if (rowsNeeded(handCounts, card, width) * rowHeight <= height) return card;
  }
  return CARD_PX.least;
}

const ROW_PX = { name: 64, card: 16, totalAndStake: 76, insurance: 30 };

/** Whether a seat's row has room for each hand's total and stake beside its cards. */
export function fitsSideBySide({ hands, insurance }: SeenSeat, width: number): boolean {
  const fixed = ROW_PX.name + (insurance > 0 ? ROW_PX.insurance : 0);
  const widths = hands.map(({ cards }) => cards.length * ROW_PX.card + ROW_PX.totalAndStake);
  return widths.reduce((sum, each) => sum + each, fixed) <= width;
}
