import { questionFor } from '../../core/advisor.ts';
import type { Match } from '../../core/match.ts';
import { resume } from '../../core/resume.ts';
import type { Save } from '../../core/save.ts';
import { advise } from '../advisor.ts';
import { costInChips } from './cells.ts';
import { game, type Blackjack } from '../game.ts';

/** The chips that each seat's decisions gave away on average, over a whole game. */
export function costsOfMistakes(save: Save): number[] {
  const costs: number[] = [];
  let before: Match<Blackjack> | undefined;
  resume(game, save, (match) => {
    const { seat = 0, move = '' } = match.latest ?? {};
    const question = before && questionFor(before, seat, 'review', '');
    if (question?.seen.active?.seat === seat && question.seen.phase !== 'betting')
      costs[seat] = (costs[seat] ?? 0) + costInChips(advise(question), move, question.seen);
    before = match;
  });
  return costs;
}
