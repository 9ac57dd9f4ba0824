import * as v from 'valibot';
import { between, record } from './schema.ts';

export interface TimeControl {
  readonly minutes: number;
  /** Seconds added after each move. */
  readonly increment: number;
}

export const MIN_MINUTES = 0.01;
export const MAX_MINUTES = 1440;
export const MAX_INCREMENT = 3600;

export const clockSchema: v.GenericSchema<unknown, TimeControl> = record({
  minutes: between(MIN_MINUTES, MAX_MINUTES),
  increment: v.optional(between(0, MAX_INCREMENT), 0),
});
