import type { Card, Seat, Viewer } from 'spieltisch/core';
import type { SnapshotFrom } from 'xstate';
import type { machine } from './machine.ts';
import { pointsOf } from './rules.ts';

export interface Seen {
  readonly round: number;
  readonly rounds: number;
  readonly scores: readonly number[];
  /** A hidden card is null. */
  readonly hands: readonly (readonly (Card | null)[])[];
  readonly stock: number;
  readonly open: Card | null;
  readonly mover: Seat;
  readonly knocker: Seat | null;
  /** Who is still looking at the showdown. */
  readonly looking: readonly Seat[];
  /** What each hand has scored, once the hands are shown. */
  readonly points: readonly number[] | null;
}

/** All that a viewer's device is sent. What is not listed here stays secret. */
export function observe(snapshot: SnapshotFrom<typeof machine>, viewer: Viewer): Seen {
  const { round, rounds, scores, hands, stock, pile, mover, knocker, looking } = snapshot.context;
  const isShowdown = !snapshot.matches({ round: 'turn' });
  const maySee = (seat: Seat): boolean => isShowdown || viewer === seat || viewer === 'omniscient';
  return {
    round,
    rounds,
    scores,
    hands: hands.map((hand, seat) => hand.map((card) => (maySee(seat) ? card : null))),
    stock: stock.length,
    open: pile[0] ?? null,
    mover,
    knocker,
    looking,
    points: isShowdown ? pointsOf(hands, knocker) : null,
  };
}

/** The cards that must be nowhere in what a viewer is sent. `check` looks for them. */
export function hidden(snapshot: SnapshotFrom<typeof machine>, viewer: Viewer): Card[] {
  const { hands, stock, known } = snapshot.context;
  const others = hands.filter((_, seat) => seat !== viewer).flat();
  const held = snapshot.matches({ round: 'turn' }) ? others : [];
  return [...stock, ...held.filter((card) => !known.includes(card))];
}
