import type { Advice } from '../../machines/core/advisor.ts';
import { advise } from '../advice/advisors.ts';
import type { Task } from '../server/thinkers.ts';
import { inheritGames } from './load.ts';

await inheritGames();

export default function think({ game, question }: Task): Promise<Advice> {
  return advise(game, question);
}
