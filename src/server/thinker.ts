import type { Advice } from '../../machines/core/advisor.ts';
import { advise } from '../games/advice/advisors.ts';
import type { Task } from './thinkers.ts';

export default function think({ game, question }: Task): Promise<Advice> {
  return advise(game, question);
}
