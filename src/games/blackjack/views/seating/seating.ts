import type { Size } from 'spieltisch/react';
import { inLines } from './lines.ts';
import {
  PICTURED_CARD,
  widthsFrom,
  withLargestCard,
  type SeatContent,
  type Seating,
} from './measures.ts';
import { evenRows, inRows, roomiestCard } from './rows.ts';

const LEAST_CARD = { inRows: 28, inLines: 14 };
/** Cards shrink by an eighth at a time. Pixel by pixel, nearly every hit would move the whole table. */
const SMALLER_CARDS = [102, 88, 77, 67, 58, 50, PICTURED_CARD, 38, 33, LEAST_CARD.inRows];
/** Players keep their places until their cards would shrink to less than this share. */
const RESEAT_BELOW_SHARE = 0.75;
const EMPTY_SEAT: SeatContent = { hands: [], chips: '', insurance: '' };

/** How the players sit while nobody holds a card. */
export interface RowPlan {
  readonly rows: readonly number[];
  readonly card: number;
}

function fitted(seats: readonly SeatContent[], plan: RowPlan, area: Size): Seating | undefined {
  const smaller = SMALLER_CARDS.filter((card) => card < plan.card);
  return withLargestCard([plan.card, ...smaller], (card) => inRows(seats, plan.rows, area, card));
}

/** The ways to sit at an empty table, from the one with the largest cards on. */
export function rowPlansFor(count: number, area: Size): RowPlan[] {
  const seats = Array.from({ length: count }, () => EMPTY_SEAT);
  return evenRows(count)
    .flatMap((rows) => {
      const widths = widthsFrom(roomiestCard(rows, area), LEAST_CARD.inRows);
      const { card } = withLargestCard(widths, (each) => inRows(seats, rows, area, each)) ?? {};
      return card === undefined ? [] : { rows, card };
    })
    .toSorted((a, b) => b.card - a.card);
}

/** Finds room for all that is on the table. Only where not even the smallest cards fit is it higher than the area. */
export function seatingOf(
  seats: readonly SeatContent[],
  [usual, ...others]: readonly RowPlan[],
  area: Size,
): Seating {
  const kept = usual && fitted(seats, usual, area);
  if (kept && kept.card >= Math.min(PICTURED_CARD, RESEAT_BELOW_SHARE * usual.card)) return kept;

  const lines = withLargestCard(widthsFrom(area.card, LEAST_CARD.inLines), (card) => {
    const seating = inLines(seats, area, card);
    return seating.height <= area.height ? seating : undefined;
  });
  const [best] = [kept, ...others.map((plan) => fitted(seats, plan, area)), lines]
    .filter((seating) => seating !== undefined)
    .toSorted((a, b) => b.card - a.card);
  return best ?? inLines(seats, area, LEAST_CARD.inLines);
}
