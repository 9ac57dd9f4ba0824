import { DAY_MS } from '../../../machines/core/units.ts';
import { dayOf } from '../../text/dates.ts';

// A day is its date on the player's own calendar, such as 2026-12-26.

/** The player's points, then the computer's. */
export type Score = readonly [own: number, other: number];
/** By day. Null for a deal that was begun and has not ended. */
export type Results = Readonly<Record<string, Score | null>>;

export function daysBefore(day: string, count: number): string {
  return dayOf(new Date(Date.parse(day) - count * DAY_MS).toISOString());
}

/** The days in a row whose deal was played to its end. It lasts until a day has passed without one. */
export function streakOn(results: Results, day: string): number {
  const last = results[day] ? day : daysBefore(day, 1);
  let length = 0;
  while (results[daysBefore(last, length)]) length++;
  return length;
}

export function outcomeOf([own, other]: Score): 'won' | 'lost' | 'drawn' {
  if (own === other) return 'drawn';
  return own > other ? 'won' : 'lost';
}

export function seedFor(day: string): string {
  return `daily ${day}`;
}
