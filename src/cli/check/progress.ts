import { SECOND_MS } from '../../../machines/core/units.ts';
import type { Progress } from '../../check/report.ts';
import { checkWords as words } from '../messages/check.ts';

const { isTTY } = process.stderr;
/** A terminal's line is rewritten. A log gets a new one each time. */
const EVERY_MS = isTTY ? SECOND_MS / 10 : 5 * SECOND_MS;
const CLEAR_LINE = '\r\u001B[K';

function describe({ games, moves, transitions, faults }: Progress): string {
  const parts = [words.played(games, moves), `${words.transitions}: ${words.share(transitions)}`];
  return [...parts, words.faults(faults)].join(' · ');
}

/** Runs a search, and shows on stderr how far it has come. */
export async function withProgress<Value>(
  search: (onProgress: (progress: Progress) => void) => Promise<Value>,
): Promise<Value> {
  let due = performance.now() + Math.min(EVERY_MS, SECOND_MS);
  try {
    return await search((progress) => {
      if (performance.now() < due) return;
      due = performance.now() + EVERY_MS;
      process.stderr.write(isTTY ? CLEAR_LINE + describe(progress) : `${describe(progress)}\n`);
    });
  } finally {
    if (isTTY) process.stderr.write(CLEAR_LINE);
  }
}
