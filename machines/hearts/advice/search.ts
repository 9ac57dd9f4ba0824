import type { Card, Question } from 'spieltisch/core';
import { ALL_POINTS } from '../cards.ts';
import type { Hearts } from '../types.ts';
import { afterMoon, isMoonOf } from '../rules.ts';
import { dealerFor } from '../sample.ts';
import { afterPassing, faceOf, playOut, progressIn, usualPass, type Habit } from './playout.ts';

export const CAREFUL: Habit = { shootsFrom: 15, stopsFrom: 1 };
const BOLD: Habit = { ...CAREFUL, shootsFrom: 0 };
const BLIND: Habit = { shootsFrom: Infinity, stopsFrom: Infinity };
/** People stop the moon more often than rules of thumb do, so a failed attempt costs extra. */
const FAILED_MOON = 5;

/** To end the game as its winner is worth this many points, and as a loser it costs as many. */
const WIN = 6;
/** With more plans than this, each round keeps only the best third. Every card to play gets through. */
const FINALISTS = 34;
const KEPT_SHARE = 1 / 3;
/** A deal takes as long as several playouts do. */
const DEAL_COST = 8;

interface Plan {
  readonly text: string;
  readonly cards: readonly Card[];
  readonly habit: Habit;
}

/** The means over a plan's playouts. */
export interface Outlook extends Plan {
  /** How many points fewer than the others' mean the seat scores in this hand. */
  value: number;
  points: number;
  ownMoons: number;
  othersMoons: number;
}

function note(
  outlook: Outlook,
  { seen, seat }: Question<Hearts>,
  taken: number[],
  share: number,
): void {
  const shooter = taken.indexOf(ALL_POINTS);
  const scored = shooter < 0 ? taken : afterMoon(taken);
  const own = scored[seat] ?? 0;
  const others = (scored.reduce((sum, points) => sum + points) - own) / (seen.seats - 1);
  const totals = scored.map((points, each) => points + (seen.scores[each] ?? 0));
  const ending = totals[seat] === Math.min(...totals) ? WIN : -WIN;
  outlook.value += share * (others - own + (Math.max(...totals) >= seen.target ? ending : 0));
  if (outlook.habit === BOLD && shooter !== seat) outlook.value -= share * FAILED_MOON;
  outlook.points += share * own;
  if (shooter === seat) outlook.ownMoons += share;
  else if (shooter >= 0) outlook.othersMoons += share;
}

/** The others' habits, deal by deal. The computer hopes more of those who have let it shoot the moon. */
function strangersFor({ purpose, seen, seat }: Question<Hearts>): Habit[] {
  if (purpose !== 'hard') return [CAREFUL];
  const hasShot = seen.sheet.some((scored) => isMoonOf(seat, scored));
  return [BLIND, hasShot ? BLIND : CAREFUL, CAREFUL];
}

/** Plays every plan out on the same deals. The best comes first. */
function weigh(question: Question<Hearts>, plans: readonly Plan[], seeds: string[]): Outlook[] {
  const { seen, seat } = question;
  const strangers = strangersFor(question);
  const [deal, progress] = [dealerFor(seen, seat), progressIn(seen)];
  const outlooks = plans.map((plan) => ({
    ...plan,
    value: 0,
    points: 0,
    ownMoons: 0,
    othersMoons: 0,
  }));
  for (const [number, seed] of seeds.entries()) {
    const hands = deal(seed).hands.map((hand) => hand.map(faceOf));
    const stranger = strangers[number % strangers.length] ?? CAREFUL;
    const habits = hands.map(() => stranger);
    const passes = seen.mover === null && hands.map((hand) => usualPass(hand, stranger));
    for (const outlook of outlooks) {
      const faces = outlook.cards.map(faceOf);
      habits[seat] = outlook.habit;
      const taken = passes
        ? playOut(progress, afterPassing(seen, hands, passes.with(seat, faces)), habits)
        : playOut(progress, hands, habits, faces[0]);
      note(outlook, question, taken, 1 / seeds.length);
    }
  }
  return outlooks.toSorted((a, b) => b.value - a.value);
}

/** The best moves, the best first, and then the one that was `played`. Each round takes so many playouts. */
export function search(question: Question<Hearts>, playouts: number): Outlook[] {
  const { seen, seat, legal, seed, played } = question;
  const mayShoot = seen.taken.every((points, each) => each === seat || points === 0);
  const all = legal.flatMap((move) => {
    const cards = move.type === 'pass' ? move.cards : [move.card];
    return (mayShoot ? [CAREFUL, BOLD] : [CAREFUL]).map((habit) => ({
      text: move.text,
      cards,
      habit,
    }));
  });
  const seedsFor = ({ length: count }: readonly Plan[]): string[] => {
    const length = Math.ceil(playouts / (count + DEAL_COST));
    return Array.from({ length }, (_, number) => `${seed} ${count} ${number}`);
  };
  let plans: Plan[] = all;
  while (plans.length > FINALISTS)
    plans = weigh(question, plans, seedsFor(plans)).slice(0, plans.length * KEPT_SHARE);
  const isDropped = plans.every(({ text }) => text !== played);
  const dropped = all.filter(({ text }) => isDropped && text === played);
  return [plans, dropped]
    .flatMap((some) => (some.length > 0 ? weigh(question, some, seedsFor(plans)) : []))
    .filter(({ text }, index, list) => list.findIndex((each) => each.text === text) === index);
}
