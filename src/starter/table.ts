import { seedRandom, shuffle } from 'spieltisch/core';
import type { Card, Random, Seat, Setup, Start } from 'spieltisch/core';
import { CARDS, HAND_SIZE, pointsOf } from './rules.ts';

// What lies on the table, and how each step changes it. The chart says when.

export interface Table {
  readonly rounds: number;
  readonly round: number;
  readonly scores: readonly number[];
  readonly hands: readonly (readonly Card[])[];
  /** The top card comes first, here and in the pile. */
  readonly stock: readonly Card[];
  readonly pile: readonly Card[];
  /** Taken from the pile in this round, so everybody knows where they went. */
  readonly known: readonly Card[];
  readonly mover: Seat;
  readonly knocker: Seat | null;
  /** Who is still looking at the showdown. */
  readonly looking: readonly Seat[];
  readonly random: Random;
}

export type Begin = Start<Setup & { readonly rounds: number }>;

export const EMPTY: Table = {
  rounds: 0,
  round: 0,
  scores: [],
  hands: [],
  stock: [],
  pile: [],
  known: [],
  mover: 0,
  knocker: null,
  looking: [],
  random: [],
};

export const handOf = ({ hands, mover }: Table): readonly Card[] => hands[mover] ?? [];
export const nextSeat = ({ hands, mover }: Table): Seat => (mover + 1) % hands.length;

export function seatPlayers({ seed, setup }: Begin): Partial<Table> {
  return { rounds: setup.rounds, scores: setup.players.map(() => 0), random: seedRandom(seed) };
}

export function deal({ round, scores, random }: Table): Partial<Table> {
  const [cards, nextRandom] = shuffle(CARDS, random);
  const hands = scores.map(() => cards.splice(0, HAND_SIZE));
  const pile = cards.splice(0, 1);
  const mover = round % hands.length;
  const dealt = { hands, pile, stock: cards, known: [], random: nextRandom };
  return { ...dealt, round: round + 1, mover, knocker: null };
}

export function pickUp(table: Table, from: 'stock' | 'pile'): Partial<Table> {
  const top = table[from].slice(0, 1);
  const hands = table.hands.with(table.mover, [...handOf(table), ...top]);
  const known = from === 'pile' ? [...table.known, ...top] : table.known;
  return { hands, known, [from]: table[from].slice(1) };
}

export function discard(table: Table, card: Card): Partial<Table> {
  const hand = handOf(table).filter((each) => each !== card);
  return { hands: table.hands.with(table.mover, hand), pile: [card, ...table.pile] };
}

export function score({ scores, hands, knocker }: Table): Partial<Table> {
  const points = pointsOf(hands, knocker);
  return {
    scores: scores.map((before, seat) => before + (points[seat] ?? 0)),
    looking: [...hands.keys()],
  };
}
