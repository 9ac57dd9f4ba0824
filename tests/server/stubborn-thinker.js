import { once } from 'node:events';
import { threadId } from 'node:worker_threads';

/** Names its thread: at once, when the question is withdrawn, or never. */
export default async function think({ game, withdrawal }) {
  if (game === 'endless') for (;;);
  if (game === 'polite') await once(withdrawal, 'message');
  return { move: `thread ${threadId}`, thoughtMs: 0 };
}
