import { advise } from './advisors.ts';
import type { Answer, Job } from './workers.ts';

async function answer({ gameId, question }: Job): Promise<Answer> {
  try {
    return { advice: await advise(gameId, question) };
  } catch (error) {
    return { error: String(error) };
  }
}

self.addEventListener('message', ({ data }: MessageEvent<Job>) => {
  void answer(data).then((reply) => self.postMessage(reply));
});
