import { advise } from '../../advice/advisors.ts';
import type { ThinkingTask } from '../../server/thinkers.ts';
import type { Thought } from '../../server/ThinkingQueue.ts';
import { inheritGames } from '../setup/load.ts';

await inheritGames();

const warmGames = new Set<string>();

export default async function think({
  game,
  question,
  withdrawal,
}: ThinkingTask): Promise<Thought> {
  const asking = new AbortController();
  withdrawal.once('message', () => asking.abort());

  // A first question loads the advisor and starts its engine, which no clock should pay for.
  if (!warmGames.has(game)) await advise(game, { ...question, limitMs: 1 });
  warmGames.add(game);

  const start = performance.now();
  const { move } = await advise(game, question, asking.signal);
  return { move, thoughtMs: performance.now() - start };
}
