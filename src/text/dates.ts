import { MINUTE_MS } from '../../machines/core/units.ts';

const MINUTES_PER_HOUR = 60;

function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}

/** In ISO 8601 with this device's offset, so that it begins with the day that the player would name. */
export function localTimestamp(date: Date): string {
  const offset = -date.getTimezoneOffset();
  const wallTime = new Date(date.getTime() + offset * MINUTE_MS).toISOString().replace(/\..*/, '');
  const hours = Math.floor(Math.abs(offset) / MINUTES_PER_HOUR);
  const minutes = Math.abs(offset) % MINUTES_PER_HOUR;
  return `${wallTime}${offset < 0 ? '-' : '+'}${twoDigits(hours)}:${twoDigits(minutes)}`;
}

/** Such as `2026-03-01`. */
export function dayOf(timestamp: string): string {
  return timestamp.replace(/T.*/, '');
}

export function today(): string {
  return dayOf(localTimestamp(new Date()));
}

/** Null for a text that this browser cannot read as a time. */
export function timeOf(timestamp: string | undefined): number | null {
  const time = Date.parse(timestamp ?? '');
  return Number.isNaN(time) ? null : time;
}

/** A date in UTC, as version 1.0 wrote them, becomes local. Any other says where it was played. */
export function asPlayed(timestamp: string | undefined): string | undefined {
  const time = timeOf(timestamp);
  if (time === null) return undefined;
  return timestamp?.endsWith('Z') ? localTimestamp(new Date(time)) : timestamp;
}
