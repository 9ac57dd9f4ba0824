/** Payouts are exact, so the chart counts in whole tenths of a chip. */
export type Tenths = number;

export const ONE_CHIP: Tenths = 10;

/** The chips that the table offers. Any other whole bet is allowed too. */
export const CHIP_VALUES = [1, 5, 10, 25, 100, 500] as const;

/** What a computer player bets, and what a person is first offered. */
export const FLAT_BET = 10;

export function toTenths(chips: number): Tenths {
  return Math.round(chips * ONE_CHIP);
}

export function toChips(tenths: Tenths): number {
  return tenths / ONE_CHIP;
}
