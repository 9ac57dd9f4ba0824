import { availableParallelism } from 'node:os';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Question } from '../../machines/core/question.ts';
import { ThinkingQueue, type Job, type Thought } from './ThinkingQueue.ts';
import { THREAD_FLAGS } from './threads.ts';

export interface Thinkers {
  think(job: Job, signal: AbortSignal): Promise<Thought>;
  close(): Promise<void>;
}

/** What a thread is sent. */
export interface ThinkingTask {
  readonly game: string;
  readonly question: Question;
  /** A message on it withdraws the question. */
  readonly withdrawal: MessagePort;
}

type Pool = Piscina<ThinkingTask, Thought>;

/** Without the queue's spare one. */
const THREADS = { least: 2, most: 8 };
const IDLE_MS = 60_000;
/** People's moves come before any search. */
const NICENESS = 10;
/** A thread is ended if it is still busy this long after a question, or after its withdrawal. */
const TIMEOUT_MS = { asked: 10_000, withdrawn: 1000 };

/** A withdrawn search is first asked to stop, since a new thread and engine are slow to start. */
export async function runOn(
  pool: Pool,
  { game, question }: Job,
  signal: AbortSignal,
): Promise<Thought> {
  const { port1: toThread, port2: withdrawal } = new MessageChannel();
  const thread = new AbortController();
  const endThread = (): void => thread.abort();
  const timers = [setTimeout(endThread, TIMEOUT_MS.asked)];
  const withdraw = (): void => {
    toThread.postMessage('withdrawn');
    timers.push(setTimeout(endThread, TIMEOUT_MS.withdrawn));
  };

  signal.addEventListener('abort', withdraw);
  try {
    const options = { signal: thread.signal, transferList: [withdrawal] };
    return await pool.run({ game, question, withdrawal }, options);
  } catch (error) {
    throw thread.signal.aborted ? new Error('The advisor did not answer') : error;
  } finally {
    signal.removeEventListener('abort', withdraw);
    for (const timer of timers) clearTimeout(timer);
    toThread.close();
  }
}

/** The threads on which computer players think. None runs until one is asked. */
export function createThinkers(): Thinkers {
  const threads = Math.min(Math.max(availableParallelism() - 1, THREADS.least), THREADS.most);
  const pool: Pool = new Piscina({
    execArgv: THREAD_FLAGS,
    // The build puts the command line's `thinker.ts` beside this module.
    filename: new URL(/* @vite-ignore */ 'thinker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: threads + 1,
    idleTimeout: IDLE_MS,
    niceIncrement: NICENESS,
    // The engine answers through the thread's event loop.
    atomics: 'disabled',
  });
  // A thread that is lost fails its own task.
  pool.on('error', () => undefined);
  const queue = new ThinkingQueue(threads, (job, signal) => runOn(pool, job, signal));

  return {
    think: (job, signal) => queue.think(job, signal),
    close() {
      queue.close();
      return pool.destroy();
    },
  };
}
