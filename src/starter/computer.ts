import { best, pick, type Advice, type Card, type Purpose, type Seat } from 'spieltisch/core';
import type { Move } from './machine.ts';
import type { Seen } from './observe.ts';
import { BEST_HAND, CARDS, worthOf } from './rules.ts';

/** From this worth on, the computer knocks. */
const CONFIDENT = 27;
/** By how many points a level may misjudge a move. The hard one, the hint and the review never do. */
const SLIPS: Partial<Record<Purpose, readonly number[]>> = {
  easy: [-9, -4, 0, 4, 9],
  medium: [-2, 0, 2],
};

const without = (hand: readonly Card[], card: Card): Card[] => hand.filter((each) => each !== card);

function worthAfterSwap(hand: readonly Card[], card: Card): number {
  const four = [...hand, card];
  return Math.max(...four.map((each) => worthOf(without(four, each))));
}

/** The worth of the hand that a move should lead to. */
function judge(move: Move, seen: Seen, seat: Seat): number {
  const hand = seen.hands[seat]?.filter((card) => card !== null) ?? [];
  switch (move.type) {
    case 'draw': {
      const unseen = CARDS.filter((card) => !hand.includes(card) && card !== seen.open);
      return unseen.reduce((sum, card) => sum + worthAfterSwap(hand, card), 0) / unseen.length;
    }
    case 'take':
      return seen.open ? worthAfterSwap(hand, seen.open) : 0;
    case 'discard':
      return worthOf(without(hand, move.card));
    case 'knock':
      return worthOf(hand) + (worthOf(hand) >= CONFIDENT ? 1 : -1);
    case 'ready':
      return 0;
  }
}

interface Question {
  readonly purpose: Purpose;
  readonly seat: Seat;
  readonly seen: Seen;
  readonly legal: readonly (Move & { readonly text: string })[];
  readonly seed: string;
}

/** The computer is told only what its seat sees, so it cannot cheat. */
export function advise({ purpose, seat, seen, legal, seed }: Question): Advice {
  const slipOn = (text: string): number => pick(SLIPS[purpose] ?? [0], seed + text);
  return {
    move: best(legal, (move) => judge(move, seen, seat) + slipOn(move.text)).text,
    // From 0 to 1, as the review takes them.
    values: Object.fromEntries(
      legal.map((move) => [move.text, judge(move, seen, seat) / BEST_HAND]),
    ),
  };
}
