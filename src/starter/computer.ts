import type { Card, Seat } from 'spieltisch/core';
import type { Move } from './machine.ts';
import type { Seen } from './observe.ts';
import { CARDS, worthOf } from './rules.ts';

/** From this worth on, the computer knocks. */
const CONFIDENT = 27;

const without = (hand: readonly Card[], card: Card): Card[] => hand.filter((each) => each !== card);

function worthAfterSwap(hand: readonly Card[], card: Card): number {
  const four = [...hand, card];
  return Math.max(...four.map((each) => worthOf(without(four, each))));
}

/** The worth of the hand that a move should lead to. The computer sees only what its seat sees. */
export function judge(move: Move, seen: Seen, seat: Seat): number {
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
