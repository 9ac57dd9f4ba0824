/** Starts a job, and returns what cancels it. Only a job that is still wanted reports a failure. */
export function inBackground(job: (signal: AbortSignal) => Promise<unknown>): () => void {
  const running = new AbortController();
  job(running.signal).catch((error: unknown) => running.signal.aborted || reportError(error));
  return () => running.abort();
}
