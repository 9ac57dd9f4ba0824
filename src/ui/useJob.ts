import { useEffect, useState } from 'react';

/** It may report on the way. What it returns is its last report. */
export type Job<Value> = (signal: AbortSignal, report: (value: Value) => void) => Promise<Value>;

/**
 * Runs a job whenever it or the occasion changes, and cancels the one before. The earlier value
 * stays until there is a new one. Only a job that is still wanted reports a failure.
 */
export function useJob<Value>(
  job: Job<Value> | undefined,
  occasion?: unknown,
): { readonly value: Value; readonly job: Job<Value> } | undefined {
  const [latest, setLatest] = useState<{ value: Value; job: Job<Value> }>();
  useEffect(() => {
    if (!job) return undefined;
    const running = new AbortController();
    const { signal } = running;
    const report = (value: Value): void => {
      if (!signal.aborted) setLatest({ value, job });
    };
    job(signal, report).then(report, (error: unknown) => signal.aborted || reportError(error));
    return () => running.abort();
  }, [job, occasion]);
  return latest;
}
