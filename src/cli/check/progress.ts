import { SECOND_MS } from '../../../machines/core/units.ts';
import type { Progress } from '../../check/report.ts';
import { ProgressDisplay } from '../io/progress.ts';
import { checkWords as words } from '../messages/check.ts';

const LOG_PACE = { firstMs: SECOND_MS, everyMs: 5 * SECOND_MS };

function describe({ games, moves, transitions, faults }: Progress): string {
  const parts = [words.played(games, moves), `${words.transitions}: ${words.share(transitions)}`];
  return [...parts, words.faults(faults)].join(' · ');
}

/** Runs a search, and shows on stderr how far it has come. */
export function withProgress<Value>(
  search: (onProgress: (progress: Progress) => void) => Promise<Value>,
): Promise<Value> {
  const display = new ProgressDisplay(LOG_PACE);
  const show = (progress: Progress): void => display.show(() => [describe(progress)]);
  return search(show).finally(() => display.clear());
}
