import type { Size } from 'spieltisch/react';
import { inLines } from './lines.ts';
import { PICTURED_CARD, withLargestCard, type SeatContent, type Seating } from './measures.ts';
import { evenRows, inRows, roomiestCard } from './rows.ts';

const LEAST_CARD = { inRows: 28, inLines: 14 };
/** Players keep their places until their cards would shrink to less than this share. */
const BEARABLE = 0.75;
const EMPTY_SEAT: SeatContent = { hands: [], chips: '', insurance: '' };

/** How the players sit while nobody holds a card. */
export interface Places {
  readonly rows: readonly number[];
  readonly card: number;
}

function fitted(seats: readonly SeatContent[], places: Places, area: Size): Seating | undefined {
  return withLargestCard(places.card, LEAST_CARD.inRows, (card) =>
    inRows(seats, places.rows, area, card),
  );
}

/** The ways to sit at an empty table, from the one with the largest cards on. */
export function placesFor(count: number, area: Size): Places[] {
  const seats = Array.from({ length: count }, () => EMPTY_SEAT);
  return evenRows(count)
    .flatMap((rows) => {
      const { card } = fitted(seats, { rows, card: roomiestCard(rows, area) }, area) ?? {};
      return card === undefined ? [] : { rows, card };
    })
    .toSorted((a, b) => b.card - a.card);
}

/** Finds room for all that is on the table. Only where not even the least cards fit is it higher than the area. */
export function seatingOf(
  seats: readonly SeatContent[],
  [usual, ...others]: readonly Places[],
  area: Size,
): Seating {
  const kept = usual && fitted(seats, usual, area);
  if (kept && kept.card >= Math.min(PICTURED_CARD, BEARABLE * usual.card)) return kept;

  const lines = withLargestCard(area.card, LEAST_CARD.inLines, (card) => {
    const seating = inLines(seats, area, card);
    return seating.height <= area.height ? seating : undefined;
  });
  const [best] = [kept, ...others.map((places) => fitted(seats, places, area)), lines]
    .filter((seating) => seating !== undefined)
    .toSorted((a, b) => b.card - a.card);
  return best ?? inLines(seats, area, LEAST_CARD.inLines);
}
