import type { Advice, Advisor, Question } from '../../../machines/core/advisor.ts';
import { moduleOf } from '../list.ts';

const advisors = import.meta.glob<Advisor>('../*/advisor.ts', { import: 'advisor' });

/** Thinks on the calling thread. A page asks through `workers.ts` instead. */
export async function advise(gameId: string, question: Question): Promise<Advice> {
  const advisor = await moduleOf(advisors, gameId)();
  return advisor.advise(question);
}
