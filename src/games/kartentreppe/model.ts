import type { Model } from 'spieltisch/core';
import { DESTROY_COST, type Position } from '../../../machines/kartentreppe/rules.ts';
import type { Kartentreppe } from '../../../machines/kartentreppe/types.ts';

const moversScore = ({ scores, mover }: Position): number => scores[mover];

export default {
  boundaries: {
    'a destroy with exactly 5 points': ({ from, event }) =>
      event.type === 'destroy' && moversScore(from.context) === DESTROY_COST,
    'a turn with 4 points': ({ to }) => moversScore(to.context) === DESTROY_COST - 1,
    'a second destroy that could be paid for': ({ event, to }) =>
      event.type === 'destroy' && moversScore(to.context) >= DESTROY_COST,
    'a tie': ({ event, to: { status, context } }) =>
      status === 'done' && event.type !== 'resign' && context.scores[0] === context.scores[1],
    'a second reshuffle': ({ from, to }) =>
      from.context.reshuffles.length === 1 && to.context.reshuffles.length === 2,
    'no progress after a reshuffle': ({ to: { context } }) =>
      context.ending === 'noProgress' && context.reshuffles.length > 0,
    // A combine leaves the two piles with one card fewer, and a destroy with one more.
    'a pass through the draw pile with only a destroy in it': ({ from, to }) => {
      const [earlier = [], latest = []] = to.context.reshuffles.slice(-2);
      const isReshuffled = to.context.reshuffles.length > from.context.reshuffles.length;
      const hasGrown = latest.length === earlier.length + 1;
      return isReshuffled && hasGrown && from.context.removedSinceShuffle === 1;
    },
  },
  unordered: ['hand'],
} satisfies Model<Kartentreppe>;
