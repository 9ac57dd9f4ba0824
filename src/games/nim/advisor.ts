import { best, type Advisor } from '../../../machines/core/advisor.ts';
import { pick } from '../../../machines/core/random.ts';
import type { Nim } from '../../../machines/nim/game.ts';
import { MOST_TAKEN, type Move } from '../../../machines/nim/machine.ts';

/** Whoever leaves a multiple of four can always do so again. */
export const advisor: Advisor<Nim> = {
  advise({ purpose, seen, legal, seed }) {
    const worth = (move: Move): number =>
      Number(move.type === 'take' && (seen.sticks - move.count) % (MOST_TAKEN + 1) === 0);
    const { text } = purpose === 'easy' ? pick(legal, seed) : best(legal, worth);
    return {
      move: text,
      values: Object.fromEntries(legal.map((move) => [move.text, worth(move)])),
    };
  },
};
