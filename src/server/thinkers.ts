import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Advice, Question } from '../../machines/core/advisor.ts';
import { THREAD_FLAGS } from './threads.ts';

export interface Task {
  readonly game: string;
  readonly question: Question;
}

/** Two even on a small machine, so that a long search leaves room for a short one. */
const THREADS = { least: 2, most: 8 };
const IDLE_MS = 60_000;
/** A computer that finds the queue full asks again a second later. */
const MAX_QUEUE = 1000;
/** People's moves come before any search. */
const NICENESS = 10;

export type Thinkers = Piscina<Task, Advice>;

/** The threads on which computer players think. None runs until one is asked. */
export function createThinkers(): Thinkers {
  return new Piscina<Task, Advice>({
    execArgv: THREAD_FLAGS,
    // The build puts the command line's `thinker.ts` beside this module.
    filename: new URL(/* @vite-ignore */ 'thinker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.min(Math.max(availableParallelism() - 1, THREADS.least), THREADS.most),
    idleTimeout: IDLE_MS,
    maxQueue: MAX_QUEUE,
    niceIncrement: NICENESS,
    // The engine answers through the thread's event loop.
    atomics: 'disabled',
    // A thread that is lost fails its own task.
  }).on('error', () => undefined);
}
