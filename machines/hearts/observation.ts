import type { Card, Seat, Viewer } from 'spieltisch/core';
import { without } from './cards.ts';
import type { Snapshot } from './machine.ts';
import { areHeartsBroken, keptBy, receivedBy, scoresOf, takenOf, type Position } from './rules.ts';

export interface Observation extends Omit<Position, 'random' | 'hands' | 'passes'> {
  readonly hand: readonly Card[];
  readonly passed: readonly Card[];
  readonly received: readonly Card[];
  readonly hasPassed: readonly boolean[];
  readonly handSizes: readonly number[];
  readonly areHeartsBroken: boolean;
  /** Each seat's points in this hand, and in the finished ones. */
  readonly taken: readonly number[];
  readonly scores: readonly number[];
  /** Only in a replay. */
  readonly hands?: Position['hands'];
}

export function observe({ context }: Snapshot, viewer: Viewer): Observation {
  const { seats, target, sheet, passBy, mover, tricks, trick, passes } = context;
  const open = { seats, target, sheet, passBy, mover, tricks, trick };
  const isPassing = mover === null;
  const hands = context.hands.map((hand, seat) => (isPassing ? keptBy(context, seat) : hand));
  const own = (cardsOf: (seat: Seat) => readonly Card[] | undefined): readonly Card[] =>
    (typeof viewer === 'number' && cardsOf(viewer)) || [];
  return {
    hand: own((seat) => hands[seat]),
    passed: own((seat) => passes[seat]),
    received: isPassing ? [] : own((seat) => receivedBy(context, seat)),
    hasPassed: passes.map((cards) => cards.length > 0),
    handSizes: hands.map((hand) => hand.length),
    areHeartsBroken: areHeartsBroken(context),
    taken: takenOf(context),
    scores: scoresOf(context),
    ...open,
    ...(viewer === 'omniscient' && { hands }),
  };
}

/** A player knows where the cards are that they have passed. */
export function hidden({ context: { hands, passes } }: Snapshot, viewer: Viewer): Card[] {
  if (viewer === 'omniscient') return [];
  const others = hands.filter((_, seat) => seat !== viewer).flat();
  return viewer === 'nobody' ? others : without(others, passes[viewer] ?? []);
}
