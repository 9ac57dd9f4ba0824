import { useMemo } from 'react';
import type { Save } from 'spieltisch/core';
import { useJob, type Job } from 'spieltisch/react';
import type { Strategy } from '../../../../machines/blackjack/advice/cells.ts';
import type { TableRules } from '../../../../machines/blackjack/setup.ts';

export type WorkerAnswer<Answer> = Answer | 'working' | 'failed';

/** The worker is ended once it has answered, or is no longer wanted. */
function answerOf<Answer>(
  worker: Worker,
  input: unknown,
  signal: AbortSignal,
): Promise<WorkerAnswer<Answer>> {
  signal.addEventListener('abort', () => worker.terminate());
  return new Promise<WorkerAnswer<Answer>>((resolve) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => resolve(data));
    worker.addEventListener('error', () => resolve('failed'));
    worker.postMessage(input);
  }).finally(() => worker.terminate());
}

function useWorkerAnswer<Answer>(job: Job<WorkerAnswer<Answer>> | undefined): WorkerAnswer<Answer> {
  const latest = useJob(job);
  return latest && latest.job === job ? latest.value : 'working';
}

/** By their rules, as JSON. */
const strategies = new Map<string, Strategy>();

function strategyJob(rules: string): Job<WorkerAnswer<Strategy>> {
  return async (signal) => {
    const worker = new Worker(new URL('./strategy.worker.ts', import.meta.url), { type: 'module' });
    const worked = await answerOf<Strategy>(worker, JSON.parse(rules), signal);
    if (typeof worked === 'object') strategies.set(rules, worked);
    return worked;
  };
}

function costsJob(save: Save): Job<WorkerAnswer<readonly number[]>> {
  return (signal) => {
    const worker = new Worker(new URL('./costs.worker.ts', import.meta.url), { type: 'module' });
    return answerOf(worker, save, signal);
  };
}

/** Without rules it works nothing out. */
export function useStrategy(rules: TableRules | undefined): WorkerAnswer<Strategy> {
  const key = rules ? JSON.stringify(rules) : '';
  const job = useMemo(() => (key && !strategies.has(key) ? strategyJob(key) : undefined), [key]);
  const worked = useWorkerAnswer(job);
  return strategies.get(key) ?? worked;
}

export function useCostsOfMistakes(save: Save | undefined): WorkerAnswer<readonly number[]> {
  return useWorkerAnswer(useMemo(() => save && costsJob(save), [save]));
}
