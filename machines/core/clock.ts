import * as v from 'valibot';
import { between, fold, isRecord, record } from './schema.ts';

export interface TimeControl {
  readonly minutes: number;
  /** Seconds added after each move. */
  readonly increment: number;
}

/** A slow game has so long for each move. */
export interface SlowClock {
  readonly days: number;
}

export type Clock = TimeControl | SlowClock;

export const MIN_MINUTES = 0.01;
export const MAX_MINUTES = 1440;
export const MAX_INCREMENT = 3600;
const MIN_DAYS = 0.000_01;
const MAX_DAYS = 365;

export const clockSchema: v.GenericSchema<unknown, TimeControl> = record({
  minutes: between(MIN_MINUTES, MAX_MINUTES),
  increment: v.optional(between(0, MAX_INCREMENT), 0),
});

const slowSchema = record({ days: between(MIN_DAYS, MAX_DAYS), minutes: v.optional(v.never()) });

function hasDays(input: unknown): boolean {
  return isRecord(input) && Object.keys(input).some((key) => fold(key) === 'days');
}

export const anyClockSchema: v.GenericSchema<unknown, Clock> = v.lazy((input) =>
  hasDays(input) ? slowSchema : clockSchema,
);

/** For a game that has no move for running out of time. To it, minutes are an unknown field like any other. */
export const onlySlowSchema: v.GenericSchema<unknown, SlowClock | undefined> = v.lazy((input) =>
  hasDays(input) ? slowSchema : v.fallback(v.undefined(), undefined),
);

export function isSlow(clock: Clock | undefined): clock is SlowClock {
  return clock !== undefined && 'days' in clock;
}
