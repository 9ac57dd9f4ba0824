import truncate from 'cli-truncate';
import { createLogUpdate } from 'log-update';
import { SECOND_MS } from '../../../machines/core/units.ts';

const { isTTY } = process.stderr;
const BAR_WIDTH = 30;
/** A terminal's lines are rewritten. A log gets new ones each time, and so less often. */
const TERMINAL_PACE = { firstMs: 0, everyMs: SECOND_MS / 5 };
const LOG_PACE = { firstMs: 10 * SECOND_MS, everyMs: 10 * SECOND_MS };
/** Working out what to show takes at most one part in so many of the time. */
const LEAST_PAUSE_FACTOR = 50;

export function barOf(done: number, total: number): string {
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  return `${bar} ${done}/${total}`;
}

/** What has wrapped or scrolled away cannot be rewritten. */
function fitted(lines: readonly string[]): string[] {
  const { rows, columns } = process.stderr;
  return lines.slice(0, Math.max(1, rows - 2)).map((line) => truncate(line, columns || Infinity));
}

/** Shows on standard error how far a run has come. */
export class ProgressDisplay {
  readonly #rewrite = createLogUpdate(process.stderr, { showCursor: true });
  readonly #everyMs: number;
  #dueAt: number;

  constructor(logPace = LOG_PACE) {
    const { firstMs, everyMs } = isTTY ? TERMINAL_PACE : logPace;
    this.#dueAt = performance.now() + firstMs;
    this.#everyMs = everyMs;
  }

  show(describe: () => readonly string[]): void {
    const since = performance.now();
    if (since < this.#dueAt) return;
    const lines = describe();
    if (isTTY) this.#rewrite(fitted(lines).join('\n'));
    else process.stderr.write(`${lines.join('\n')}\n`);
    const now = performance.now();
    this.#dueAt = now + Math.max(this.#everyMs, LEAST_PAUSE_FACTOR * (now - since));
  }

  clear(): void {
    if (isTTY) this.#rewrite.clear();
  }
}
