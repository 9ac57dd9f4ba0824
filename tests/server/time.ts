import { onTestFinished, vi } from 'vitest';

// Each of these holds for one test, and so for its local servers.

function fake(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => void vi.useRealTimers());
}

/** Timers stay real. The result moves the date on. */
export function stopDate() {
  fake('Date');
  return (ms) => vi.setSystemTime(Date.now() + ms);
}

/** The date and the timers then move only by `vi.advanceTimersByTime`. */
export function stopTime() {
  fake('Date', 'setTimeout', 'clearTimeout');
}
