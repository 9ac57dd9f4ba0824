import type { Seat } from '../core/types.ts';

/** Timers and a monotonic time in milliseconds. XState's `SimulatedClock` is one. */
export interface TimeSource {
  now(): number;
  setTimeout(task: () => void, ms: number): unknown;
  clearTimeout(timer: unknown): void;
}

/** How long a computer takes over a move. A short clock cuts both. */
export interface Pace {
  readonly leastMs: number;
  readonly mostMs: number;
}

/** Time is read off its source and never counted in ticks, which a background tab drops. */
export function timesAfter(
  times: readonly number[],
  running: readonly Seat[],
  elapsedMs: number,
): number[] {
  return times.map((time, seat) =>
    running.includes(seat) ? Math.max(0, Math.round(time - Math.max(0, elapsedMs))) : time,
  );
}
