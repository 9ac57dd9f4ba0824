import type { Question } from '../../machines/core/question.ts';

export interface Job {
  readonly game: string;
  readonly question: Question;
  /** False at a table of computers only. */
  readonly isForPerson: boolean;
}

export interface Thought {
  readonly move: string;
  /** Without the wait in the queue, or for a thread or an engine to start. */
  readonly thoughtMs: number;
}

/** Thinks on a thread, which is free again once the promise has settled. */
export type Run = (job: Job, signal: AbortSignal) => Promise<Thought>;

/** The jobs of one game and level, or those of all tables of computers only. */
interface Lane {
  readonly isForPerson: boolean;
  /** How long it has had threads. The lane that has had least is next. */
  usedMs: number;
  /** Whether its latest job took far longer than any limit. */
  hasOverrun: boolean;
}

interface Entry {
  readonly job: Job;
  readonly lane: Lane;
  readonly signal: AbortSignal;
  readonly askedAt: number;
  resolve(this: void, thought: Thought): void;
  reject(this: void, reason: unknown): void;
}

/** A reply is due after this long, the wait included. */
const USUAL_MS = 800;
/** Load shortens no search below this. */
const SHORTEST_MS = 40;
const OVERRUN_MS = 3000;
/** The time of tables of computers only counts this many times. */
const COMPUTERS_WEIGHT = 10;
const CLOSED = 'The server is closing';

/**
 * Decides who thinks next, and for how long. Lanes share the threads equally by time, so a quick
 * question passes the searches that wait. One spare thread lets it pass those that run, too.
 */
export class ThinkingQueue {
  readonly #threads: number;
  readonly #run: Run;
  readonly #lanes = new Map<string, Lane>();
  readonly #waiting = new Set<Entry>();
  readonly #running = new Set<Entry>();
  /** The most that a lane had used when its turn came. */
  #baselineMs = 0;
  #isClosed = false;

  /** It runs up to `threads` jobs at once, and one more on the spare thread. */
  constructor(threads: number, run: Run) {
    this.#threads = threads;
    this.#run = run;
  }

  /** Rejects as soon as the signal is aborted. */
  async think(job: Job, signal: AbortSignal): Promise<Thought> {
    signal.throwIfAborted();
    if (this.#isClosed) throw new Error(CLOSED);
    const lane = this.#laneOf(job);
    // A lane saves nothing up while it is empty.
    lane.usedMs = Math.max(lane.usedMs, this.#baselineMs);

    let withdraw: () => void;
    return new Promise<Thought>((resolve, reject) => {
      const entry = { job, lane, signal, askedAt: performance.now(), resolve, reject };
      withdraw = () => {
        this.#waiting.delete(entry);
        reject(signal.reason);
      };
      signal.addEventListener('abort', withdraw);
      this.#waiting.add(entry);
      this.#startNext();
    }).finally(() => signal.removeEventListener('abort', withdraw));
  }

  /** Rejects the jobs that wait, and all later ones. */
  close(): void {
    this.#isClosed = true;
    for (const { reject } of this.#waiting) reject(new Error(CLOSED));
    this.#waiting.clear();
  }

  #laneOf({ game, question, isForPerson }: Job): Lane {
    const name = isForPerson ? `${game} ${question.purpose}` : 'computers';
    const lane = this.#lanes.get(name) ?? { isForPerson, usedMs: 0, hasOverrun: false };
    this.#lanes.set(name, lane);
    return lane;
  }

  #hasThreadFor(lane: Lane): boolean {
    if (this.#running.size !== this.#threads) return this.#running.size < this.#threads;
    const hasOneAlready = [...this.#running].some((entry) => entry.lane === lane);
    const isDue = lane.isForPerson || lane.usedMs <= this.#baselineMs;
    return isDue && !hasOneAlready && !lane.hasOverrun;
  }

  #next(): Entry | undefined {
    let next: Entry | undefined;
    for (const entry of this.#waiting) {
      const isAhead = !next || entry.lane.usedMs < next.lane.usedMs;
      if (isAhead && this.#hasThreadFor(entry.lane)) next = entry;
    }
    return next;
  }

  #startNext(): void {
    for (let next = this.#next(); next; next = this.#next()) void this.#serve(next);
  }

  /** Its share of the threads, and no more than is left until its reply is due. */
  #limitFor({ job, askedAt }: Entry): number {
    const all = [...this.#running, ...this.#waiting];
    const rivals = job.isForPerson ? all.filter(({ lane }) => lane.isForPerson) : all;
    const shareMs = (USUAL_MS * this.#threads) / rivals.length;
    const leftMs = USUAL_MS - (performance.now() - askedAt);
    const affordableMs = Math.max(SHORTEST_MS, Math.round(Math.min(shareMs, leftMs)));
    return Math.min(affordableMs, job.question.limitMs ?? Infinity);
  }

  async #serve(entry: Entry): Promise<void> {
    const { job, lane, signal, resolve, reject } = entry;
    this.#waiting.delete(entry);
    this.#running.add(entry);
    this.#baselineMs = Math.max(this.#baselineMs, lane.usedMs);

    const question = { ...job.question, limitMs: this.#limitFor(entry) };
    const start = performance.now();
    await this.#run({ ...job, question }, signal).then(resolve, reject);
    const tookMs = performance.now() - start;

    lane.usedMs += lane.isForPerson ? tookMs : tookMs * COMPUTERS_WEIGHT;
    lane.hasOverrun = tookMs > OVERRUN_MS;
    this.#running.delete(entry);
    this.#startNext();
  }
}
