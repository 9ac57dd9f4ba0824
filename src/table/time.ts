import type { Pace, TimeSource } from '../../machines/host/time.ts';

/** Unlike `Date.now`, it does not jump when the system's time is set. */
export const monotonicTime: TimeSource = {
  now: () => performance.now(),
  setTimeout: (task, ms) => setTimeout(task, ms),
  clearTimeout: (timer: ReturnType<typeof setTimeout>) => clearTimeout(timer),
};

/** The computers' pace at a table that people watch. */
export const COMPUTER_PACE: Pace = { leastMs: 600, mostMs: 800 };
