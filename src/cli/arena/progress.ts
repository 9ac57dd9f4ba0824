import truncate from 'cli-truncate';
import { createLogUpdate } from 'log-update';
import { SECOND_MS } from '../../../machines/core/units.ts';

const { isTTY } = process.stderr;
const BAR_WIDTH = 30;
/** A terminal's lines are rewritten. A log gets new ones each time. */
const EVERY_MS = isTTY ? SECOND_MS / 5 : 10 * SECOND_MS;
/** Working out what to show takes at most one part in so many of the time. */
const LEAST_PAUSE_FACTOR = 50;

export function barOf(done: number, total: number): string {
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  return `${bar} ${done}/${total}`;
}

/** What has wrapped or scrolled away cannot be rewritten. */
function fitted(lines: readonly string[]): string[] {
  const { rows, columns } = process.stderr;
  return lines.slice(0, Math.max(1, rows - 2)).map((line) => truncate(line, columns));
}

/** Shows on standard error how far a run has come. */
export class Progress {
  readonly #rewrite = createLogUpdate(process.stderr, { showCursor: true });
  #dueAt = isTTY ? 0 : performance.now() + EVERY_MS;

  show(describe: () => readonly string[]): void {
    const since = performance.now();
    if (since < this.#dueAt) return;
    const lines = describe();
    if (isTTY) this.#rewrite(fitted(lines).join('\n'));
    else process.stderr.write(`${lines.join('\n')}\n`);
    const now = performance.now();
    this.#dueAt = now + Math.max(EVERY_MS, LEAST_PAUSE_FACTOR * (now - since));
  }

  clear(): void {
    if (isTTY) this.#rewrite.clear();
  }
}
