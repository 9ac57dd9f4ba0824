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
export const CARD_PX = { least: 26, most: 150 };
/** With less room than this, a hand's outcome is told by its sign and amount alone. */
export const ROOMY_CARD_PX = 48;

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
): number {
  for (let card = CARD_PX.most; card > CARD_PX.least; card--) {
    const rowHeight = card * CARD_RATIO + LABEL_REMS * rem * textScale(card) + GAP_PX;
    if (rowsNeeded(handCounts, card, width) * rowHeight <= height) return card;
  }
  return CARD_PX.least;
}
