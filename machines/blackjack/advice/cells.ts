import type { Advice } from 'spieltisch/core';
import { valueOf, type Count } from '../hand.ts';
import { activeHandOf, type Observation } from '../observation.ts';

// The strategy chart's rows and cells.

export const DECISIONS = ['stand', 'hit', 'double', 'split', 'surrender'] as const;
export type Decision = (typeof DECISIONS)[number];

/** A total, or for a pair the value of one card. */
export interface Row {
  readonly kind: 'hard' | 'soft' | 'pair';
  readonly value: number;
}

export interface Cell extends Row {
  readonly upCard: number;
}

export interface Strategy {
  /** What a bet returns on average under best play, for a player alone. */
  readonly edge: number;
  /** The mean worth of each first decision, the best first, by the cell's name. */
  readonly cells: Readonly<Record<string, readonly (readonly [Decision, number])[]>>;
}

export function cellName({ kind, value, upCard }: Cell): string {
  return `${kind} ${value} v ${upCard}`;
}

/** `pair` is the value of a pair that may be split. */
export function rowOf({ total, soft }: Count, pair?: number): Row {
  if (pair !== undefined) return { kind: 'pair', value: pair };
  return { kind: soft ? 'soft' : 'hard', value: total };
}

/** What a move gives away against the best one. Nothing, if it was not weighed. */
export function costInChips({ move, values }: Advice, played: string, seen: Observation): number {
  const best = values[move] ?? 0;
  return (best - (values[played] ?? best)) * (activeHandOf(seen)?.bet ?? 0);
}

/** The cell of the hand that is to be decided. */
export function cellOf(seen: Observation, maySplit: boolean): Cell | undefined {
  const hand = activeHandOf(seen);
  const [upCard] = seen.dealer.cards;
  const [first] = hand?.cards ?? [];
  if (seen.phase !== 'playersHands' || !hand || !first || !upCard) return undefined;
  return { ...rowOf(hand, maySplit ? valueOf(first) : undefined), upCard: valueOf(upCard) };
}
