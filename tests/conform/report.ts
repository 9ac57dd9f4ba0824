import { onTestFinished, vi } from 'vitest';
import { inFolder } from '../cli/call.ts';
import { scratch } from '../cli/run.ts';

const { conform } = await import('../../src/cli/conform/conform.ts');
const { gameNamed } = await import('../../src/cli/setup/load.ts');

/** Lets so much time pass at each look at the clock, so that a time limit allows the same work on any machine. */
export function tickBy(stepMs) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += stepMs));
  onTestFinished(() => clock.mockRestore());
}

export function reportOn(game, command, { cwd = scratch(), timeoutSeconds = 300 } = {}) {
  return inFolder(cwd, async () => conform(await gameNamed(game), command, { timeoutSeconds }));
}
