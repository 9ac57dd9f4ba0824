import { AT_RANDOM } from '../../machines/core/advisor.ts';
import { loadPart } from '../../machines/core/game.ts';
import type { Advice, Question } from '../../machines/core/question.ts';
import { pick } from '../../machines/core/random.ts';
import { loadGame } from '../catalog/list.ts';
import { playable } from './search/moves.ts';

/** Thinks on the calling thread. A page asks through `workers.ts` instead. */
export async function advise(
  gameId: string,
  question: Question,
  signal?: AbortSignal,
): Promise<Advice> {
  const game = await loadGame(gameId);
  const advisor = await loadPart(game.advisor);
  if (advisor) return advisor.advise(question, signal);
  if (game.sample) return (await import('./search/search.ts')).search(game, question);
  const { text: move } = pick(playable(game, question.legal), question.seed);
  return { move, values: {}, reasons: [{ type: AT_RANDOM }] };
}
