import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Long, so that a busy machine cannot make a fault look like a hang. */
const HANG_MS = 300_000;
const HEAP_MB = 600;

/** Runs the tests in a process, which is replaced when a fault hangs it or fills its memory. */
export class Tester {
  #child;

  /** Gives the test's complaint, or null if it passes. */
  async run(test, code) {
    this.#child ??= fork(new URL('worker.js', import.meta.url), {
      execArgv: [`--max-old-space-size=${HEAP_MB}`],
      stdio: 'ignore',
    });
    const answered = new AbortController();
    const { signal } = answered;
    const hang = setTimeout(() => this.#child.kill(), HANG_MS);
    this.#child.send({ test, code });
    const complaint = await Promise.race([
      once(this.#child, 'message', { signal }).then(([message]) => message.complaint),
      once(this.#child, 'exit', { signal }).then(() => {
        this.#child = undefined;
        return 'The tests hang or crash.';
      }),
    ]);
    clearTimeout(hang);
    answered.abort();
    return complaint;
  }

  stop() {
    this.#child?.kill();
  }
}
