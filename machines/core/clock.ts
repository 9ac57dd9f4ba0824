import * as v from 'valibot';
import { between, record } from './schema.ts';

// A game is timed by having `clock` in its setup and by taking the move `flag`. The table does the rest.

export interface TimeControl {
  readonly minutes: number;
  /** Seconds added after each move. */
  readonly increment: number;
}

/** The side to move is out of time. */
export const FLAG = 'flag';

export const MIN_MINUTES = 0.01;
export const MAX_MINUTES = 1440;
export const MAX_INCREMENT = 3600;

export const clockSchema: v.GenericSchema<unknown, TimeControl> = record({
  minutes: between(MIN_MINUTES, MAX_MINUTES),
  increment: v.optional(between(0, MAX_INCREMENT), 0),
});

export function timeControlOf(setup: object): TimeControl | undefined {
  return 'clock' in setup && setup.clock ? v.parse(clockSchema, setup.clock) : undefined;
}
