import { AT_RANDOM, type Advice, type Question } from '../../machines/core/advisor.ts';
import { loadPart } from '../../machines/core/game.ts';
import { pick } from '../../machines/core/random.ts';
import { loadGame } from '../catalog/list.ts';

/** Thinks on the calling thread. A page asks through `workers.ts` instead. */
export async function advise(
  gameId: string,
  question: Question,
  signal?: AbortSignal,
): Promise<Advice> {
  const advisor = await loadPart((await loadGame(gameId)).advisor);
  if (advisor) return advisor.advise(question, signal);
  const { text: move } = pick(question.legal, question.seed);
  return { move, values: {}, reasons: [{ type: AT_RANDOM }] };
}
