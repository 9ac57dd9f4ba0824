import type { Model } from 'spieltisch/core';
import { deckFor, isHeart, pointsOf, sorted } from '../../../machines/hearts/cards.ts';
import type { Hearts } from '../../../machines/hearts/types.ts';
import { areHeartsBroken, PASS_SIZE, scoresOf } from '../../../machines/hearts/rules.ts';

const BY_SUIT = sorted(deckFor(4));

export default {
  // After these passes each seat holds a whole suit. One has only points for the first trick, and one shoots the moon.
  openings: [
    {
      setup: { deck: [...BY_SUIT.slice(PASS_SIZE), ...BY_SUIT.slice(0, PASS_SIZE)], target: 26 },
      moves: ['pass 2D 3D 4D', 'pass 2S 3S 4S', 'pass 2H 3H 4H', 'pass 2C 3C 4C'],
    },
  ],
  // Most games to 100 points are alike, and take a dozen hands.
  setup: (pick) => ({ target: pick([1, 13, 26, 40]) }),
  tries: ({ context: { hands, mover } }, seat) => {
    const hand = hands[seat] ?? [];
    const others = hands.at(seat - 1)?.slice(0, 1) ?? [];
    if (mover !== null) return others.map((card) => ({ type: 'play', card }));
    const short = hand.slice(0, PASS_SIZE - 1);
    const twice = [...short, ...short.slice(0, 1)];
    const passes = [short, hand.slice(0, PASS_SIZE + 1), twice, [...short, ...others]];
    return passes.map((cards) => ({ type: 'pass', cards }));
  },
  boundaries: {
    'a score of exactly the target': ({ to: { context } }) =>
      Math.max(...scoresOf(context)) === context.target && context.target > 1,
    'a score of one less than the target': ({ to: { context } }) =>
      Math.max(...scoresOf(context)) === context.target - 1 && context.target > 1,
    'a shared first place': ({ to: { status, output } }) =>
      status === 'done' && output.ranks?.indexOf(1) !== output.ranks?.lastIndexOf(1),
    'an early heart from a hand of hearts': ({ from, event }) =>
      event.type === 'play' &&
      from.matches({ hand: { tricks: 'leading' } }) &&
      isHeart(event.card) &&
      !areHeartsBroken(from.context),
    'points on the first trick': ({ from, event }) =>
      event.type === 'play' && from.context.tricks.length === 0 && pointsOf(event.card) > 0,
    'a lead after the queen, before any heart': ({ to: { context } }) =>
      context.trick.length === 0 &&
      !areHeartsBroken(context) &&
      context.tricks.flat().some(({ card }) => pointsOf(card) > 0),
  },
  unordered: ['hand', 'passed', 'received'],
} satisfies Model<Hearts>;
