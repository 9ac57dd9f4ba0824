import { advise } from '../advice/advisors.ts';
import type { AdviceJob, Answer } from '../advice/workers.ts';
import type { ImportJob } from '../app/import/jobs.ts';
import { setGames, type Listing } from '../catalog/list.ts';

async function answer({ gameId, question }: AdviceJob): Promise<Answer> {
  try {
    return { advice: await advise(gameId, question) };
  } catch (error) {
    return { error: String(error) };
  }
}

async function work(job: AdviceJob | ImportJob): Promise<void> {
  if ('question' in job) return self.postMessage(await answer(job));
  const { runJob } = await import('../app/import/work.ts');
  return runJob(job);
}

/** Makes this worker think for computer players, and read imported files. */
export function startWorker(games: readonly Listing[]): void {
  setGames(games);
  // WebKit runs a worker's script again when a chunk imports it. A second listener would answer twice.
  // oxlint-disable-next-line unicorn/prefer-add-event-listener
  self.onmessage = ({ data }: MessageEvent<AdviceJob | ImportJob>) => {
    work(data).catch(reportError);
  };
}
