import { onTestFinished, vi } from 'vitest';

/** Stops the date for this test, and so for its local servers. The result moves it on. Timers stay real. */
export function stopDate() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return (ms) => vi.setSystemTime(Date.now() + ms);
}
