import { Piscina } from 'piscina';
import { fail, messageOf } from '../../../machines/core/result.ts';
import { SECOND_MS } from '../../../machines/core/units.ts';
import { THREAD_FLAGS } from '../../server/threads.ts';
import { cliWords } from '../messages/cli.ts';
import type { Deal, Decision, Heartbeat, Outcome } from './task.ts';

interface Watch {
  readonly stop: AbortController;
  /** A bot's stray error may come after it has answered, so this outlasts the decision. */
  latest: Decision | null;
  timer?: NodeJS.Timeout;
}

/** Plays deals on worker threads, and ends a thread whose bot takes too long over one move. */
export class DealPool {
  readonly #pool: Piscina<Deal, Outcome>;
  readonly #watches = new Map<number, Watch>();
  readonly #timeoutSeconds: number;

  constructor(threads: number, timeoutSeconds: number) {
    // The build puts `worker.ts` beside this module.
    const filename = new URL(/* @vite-ignore */ 'simulate-worker.js', import.meta.url).href;
    this.#pool = new Piscina({
      filename,
      minThreads: threads,
      maxThreads: threads,
      execArgv: THREAD_FLAGS,
    });
    this.#timeoutSeconds = timeoutSeconds;
    this.#pool.on('message', (heartbeat: Heartbeat) => this.#watch(heartbeat));
    // A thread that is lost fails its own deal, which `play` reports.
    this.#pool.on('error', () => undefined);
  }

  async play(deal: Deal): Promise<Outcome> {
    const watch: Watch = { stop: new AbortController(), latest: null };
    this.#watches.set(deal.number, watch);
    try {
      return await this.#pool.run(deal, { signal: watch.stop.signal });
    } catch (error) {
      if (!watch.latest) throw error;
      const words = cliWords.bot;
      const { aborted } = watch.stop.signal;
      const reason = aborted ? words.hung(this.#timeoutSeconds) : words.threw(messageOf(error));
      return fail({ ...watch.latest, reason });
    } finally {
      clearTimeout(watch.timer);
      this.#watches.delete(deal.number);
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  #watch({ deal, deciding }: Heartbeat): void {
    const watch = this.#watches.get(deal);
    if (!watch) return;
    clearTimeout(watch.timer);
    watch.latest = deciding ?? watch.latest;
    if (deciding)
      watch.timer = setTimeout(() => watch.stop.abort(), this.#timeoutSeconds * SECOND_MS);
  }
}
