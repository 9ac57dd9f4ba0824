import { SECOND_MS } from '../../machines/core/units.ts';

const SIXTY = 60;
const TENTHS_BELOW_MS = 10 * SECOND_MS;
const TENTH_MS = 100;

/** Such as `1:05:00`, `4:59` and, in the last seconds, `0:07.3`. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / SECOND_MS);
  const minutes = Math.floor(seconds / SIXTY);
  const hours = Math.floor(minutes / SIXTY);
  const padded = (part: number): string => String(part % SIXTY).padStart(2, '0');
  if (hours > 0) return `${hours}:${padded(minutes)}:${padded(seconds)}`;
  const tenths = ms < TENTHS_BELOW_MS ? `.${Math.floor((ms % SECOND_MS) / TENTH_MS)}` : '';
  return `${minutes}:${padded(seconds)}${tenths}`;
}
