import { useEffect, useMemo, useState } from 'react';
import type { Save } from 'spieltisch/core';
import type { Strategy } from '../../../../machines/blackjack/advice/cells.ts';
import type { TableRules } from '../../../../machines/blackjack/setup.ts';

export type Worked<Answer> = Answer | 'working' | 'failed';

/** Gives each new input to a worker of its own, and ends the one before. */
function useWorker<Answer>(start: () => Worker, input: unknown): Worked<Answer> {
  const [latest, setLatest] = useState<{ input: unknown; answer: Worked<Answer> }>();
  useEffect(() => {
    if (input === undefined) return undefined;
    const worker = start();
    const finish = (answer: Worked<Answer>): void => {
      setLatest({ input, answer });
      worker.terminate();
    };
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => finish(data));
    worker.addEventListener('error', () => finish('failed'));
    worker.postMessage(input);
    return () => worker.terminate();
  }, [start, input]);
  return latest && latest.input === input ? latest.answer : 'working';
}

const strategyWorker = (): Worker =>
  new Worker(new URL('./strategy.worker.ts', import.meta.url), { type: 'module' });
const costsWorker = (): Worker =>
  new Worker(new URL('./costs.worker.ts', import.meta.url), { type: 'module' });

const strategies = new Map<string, Strategy>();

/** Without rules it works nothing out. */
export function useStrategy(rules: TableRules | undefined): Worked<Strategy> {
  const key = JSON.stringify(rules ?? null);
  const wanted = useMemo(
    (): unknown => (strategies.has(key) ? undefined : (JSON.parse(key) ?? undefined)),
    [key],
  );
  const worked = useWorker<Strategy>(strategyWorker, wanted);
  useEffect(() => {
    if (typeof worked === 'object') strategies.set(key, worked);
  }, [key, worked]);
  return strategies.get(key) ?? worked;
}

export function useCostsOfMistakes(save: Save | undefined): Worked<readonly number[]> {
  return useWorker(costsWorker, save);
}
