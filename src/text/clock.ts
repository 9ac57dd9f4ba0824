import type { Language } from '../../machines/core/language.ts';
import { DAY_MS, SECOND_MS } from '../../machines/core/units.ts';
import { clockWords } from './messages/clock.ts';

const SIXTY = 60;
const DAY_HOURS = 24;
const TENTHS_BELOW_MS = 10 * SECOND_MS;
const TENTH_MS = 100;

/** Such as `2 d 23 h`, `1:05:00`, `4:59` and, in the last seconds, `0:07.3`. */
export function formatTime(ms: number, language: Language): string {
  const seconds = Math.floor(ms / SECOND_MS);
  const minutes = Math.floor(seconds / SIXTY);
  const hours = Math.floor(minutes / SIXTY);
  if (ms > DAY_MS) return clockWords[language].left(Math.floor(ms / DAY_MS), hours % DAY_HOURS);
  const padded = (part: number): string => String(part % SIXTY).padStart(2, '0');
  if (hours > 0) return `${hours}:${padded(minutes)}:${padded(seconds)}`;
  const tenths = ms < TENTHS_BELOW_MS ? `.${Math.floor((ms % SECOND_MS) / TENTH_MS)}` : '';
  return `${minutes}:${padded(seconds)}${tenths}`;
}

/** Such as `30 s` or `2 min`. */
export function formatWait(seconds: number): string {
  return seconds % SIXTY === 0 ? `${seconds / SIXTY} min` : `${seconds} s`;
}
