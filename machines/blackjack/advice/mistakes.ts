import { questionFor, resume, type Match, type Save } from 'spieltisch/core';
import { advise } from '../advisor.ts';
import { game } from '../game.ts';
import type { Blackjack } from '../types.ts';
import { costInChips } from './cells.ts';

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
