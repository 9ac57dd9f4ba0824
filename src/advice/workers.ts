import type { Advice, Question } from '../../machines/core/question.ts';
import { required } from '../../machines/core/result.ts';
import { createWorker } from '../catalog/workers.ts';
import { offerReload } from '../ui/reload.ts';
import { endEngine, startEngine, type EngineRequest } from './engines.ts';

// Asks the advisors in workers, so that the page never waits for one.

export interface AdviceJob {
  readonly gameId: string;
  readonly question: Question;
}

export type Answer = { readonly advice: Advice } | { readonly error: string };

/** One for a computer player, and one for a hint or an evaluation beside it. */
const MAX_WORKERS = 2;
const TIMEOUT_MS = 30_000;

const idle: Worker[] = [];
const waiting: (() => void)[] = [];
let busy = 0;
let failedStarts = 0;

function run(worker: Worker, job: AdviceJob): Promise<Advice> {
  const listening = new AbortController();
  const { signal } = listening;
  const answered = new Promise<Advice>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The worker did not answer')), TIMEOUT_MS);
    const onMessage = ({ data, ports }: MessageEvent<Answer | EngineRequest>): void => {
      if ('engine' in data) startEngine(worker, data, required(ports[0], 'a port'));
      else if ('advice' in data) resolve(data.advice);
      else reject(new Error(data.error));
    };
    signal.addEventListener('abort', () => clearTimeout(timer));
    worker.addEventListener('message', onMessage, { signal });
    const onError = (): void => {
      // Two failures in a row suggest that an update has removed the worker's file.
      if (++failedStarts > 1) offerReload();
      reject(new Error('The worker failed'));
    };
    worker.addEventListener('error', onError, { signal });
    worker.postMessage(job);
  });
  return answered.finally(() => listening.abort());
}

/** A question that is withdrawn while it waits is never asked. A failed worker is not used again. */
export async function ask(
  gameId: string,
  question: Question,
  signal: AbortSignal,
): Promise<Advice> {
  if (busy < MAX_WORKERS) busy++;
  else await new Promise<void>((proceed) => waiting.push(proceed));

  let worker: Worker | undefined;
  try {
    signal.throwIfAborted();
    worker = idle.pop() ?? createWorker();
    const advice = await run(worker, { gameId, question });
    failedStarts = 0;
    idle.push(worker);
    return advice;
  } catch (error) {
    if (worker) endEngine(worker);
    worker?.terminate();
    throw error;
  } finally {
    const next = waiting.shift();
    if (next) next();
    else busy--;
  }
}
