import { required, type Card, type RandomGenerator } from 'spieltisch/core';
import type { Entry } from '../log.ts';
import type { Observation } from '../observation.ts';
import { HAND_SIZE, type Side } from '../rules.ts';
import { unseenCards } from '../sample.ts';
import { careful, greedy, type Habit } from './habits.ts';
import { ifFits, NO_CARD, pack, points } from './Playout.ts';

// What the opponent did, and did not do, says how they play and which cards they are unlikely to hold.

/** A way to play, and how far a player of that kind strays from it. The numbers are estimates. */
interface Style {
  readonly habit: Habit;
  /** What a point on the hand card is worth to them, beside one on the open card. */
  readonly handWorth: number;
  /** Passing over this many points makes a card less likely by a factor of e. */
  readonly tolerance: number;
  /** No move rules a card out: anybody can overlook one, or hold it back. */
  readonly oversight: number;
  /** The chance of a turn that holds no surprise, and of one with a destroy. */
  readonly plainTurn: number;
  readonly destroyingTurn: number;
}

const STYLES: readonly Style[] = [
  {
    habit: greedy,
    handWorth: 1,
    tolerance: 0.25,
    oversight: 0.02,
    plainTurn: 1,
    destroyingTurn: 0.0001,
  },
  {
    habit: careful,
    handWorth: 0.4,
    tolerance: 4,
    oversight: 0.1,
    plainTurn: 0.5,
    destroyingTurn: 0.2,
  },
];

/** All before the first reshuffle. Over hundreds, the chances would multiply to 0. */
const TURNS_READ = 14;
const GUESSES_PER_STYLE = 400;
const GUESSES_KEPT = 2000;
const RANDOM_RANGE = 2 ** 32;

/** One of the opponent's turns, in packed cards. `open` is what they chose among. */
interface Turn {
  readonly open: readonly number[];
  readonly played: number;
  /** `NO_CARD` after a discard. */
  readonly taken: number;
  hasDestroyed: boolean;
}

export interface Guess {
  readonly habit: Habit;
  /** Packed. It is empty where nothing can be told. */
  readonly hand: readonly number[];
  readonly weight: number;
}

/** It reads the log backwards, and puts each card back on the staircase. */
function turnsOf(opponent: Side, { columns }: Observation, log: readonly Entry[]): Turn[] {
  const turns: Turn[] = [];
  let open = columns.map((column) => (column.open ? pack(column.open) : NO_CARD));
  for (const entry of log.toReversed()) {
    if ('removal' in entry) open = open.with(entry.removal.column - 1, pack(entry.removal.card));
    if (!('seat' in entry) || entry.seat !== opponent) continue;
    const note = (played: Card, taken: number): number =>
      turns.unshift({ open, played: pack(played), taken, hasDestroyed: false });
    if (entry.type === 'combined') note(entry.played, pack(entry.removal.card));
    if (entry.type === 'discarded') note(entry.card, NO_CARD);
    if (entry.type === 'destroyed' && turns[0]) turns[0].hasDestroyed = true;
  }
  return turns;
}

/** How likely somebody who held this card was to play the turn as they did, at most 1. */
function likelihood(style: Style, card: number, { open, played, taken }: Turn): number {
  const worth = (held: number, other: number): number =>
    style.handWorth * points(held) + points(other);
  const isDiscard = taken === NO_CARD;
  let missed = isDiscard ? points(played) - points(card) : 0;
  for (const other of open)
    if (ifFits(card, other))
      missed = Math.max(missed, worth(card, other) - (isDiscard ? 0 : worth(played, taken)));
  return Math.max(style.oversight, Math.exp(-Math.max(0, missed) / style.tolerance));
}

/** For each turn, how likely it is that the card was held from then on through all these turns. */
function heldSince(style: Style, card: number, turns: readonly Turn[]): number[] {
  const chances = [1];
  for (const turn of turns.toReversed())
    chances.unshift((chances[0] ?? 1) * likelihood(style, card, turn));
  return chances;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** With the weights laid end to end, the one that covers this point. */
function indexAt(point: number, weights: readonly number[]): number {
  let end = 0;
  return weights.findIndex((weight) => (end += weight) > point);
}

/** How well a style explains the turns, whatever else the hand held. */
function weightOf(style: Style, turns: readonly Turn[]): number {
  let weight = 1;
  for (const turn of turns) {
    weight *= turn.hasDestroyed ? style.destroyingTurn : style.plainTurn;
    weight *= likelihood(style, turn.played, turn);
  }
  return weight;
}

/**
 * Each guess goes through the turns and picks the place from which the card was played, which
 * tells since when each place has held its card. Then it fills the places with unseen cards.
 */
function guessesFor(
  style: Style,
  turns: readonly Turn[],
  unseen: readonly number[],
  random: RandomGenerator,
): Guess[] {
  const ofPlayed = turns.map(({ played }, turn) => heldSince(style, played, turns.slice(0, turn)));
  const byCard = unseen.map((card) => heldSince(style, card, turns));
  const ofUnseen = Array.from({ length: turns.length + 1 }, (_, since) =>
    byCard.map((chances) => chances[since] ?? 1),
  );
  const ofStyle = weightOf(style, turns);
  const newHand = Array.from({ length: HAND_SIZE }, () => 0);
  return Array.from({ length: GUESSES_PER_STYLE }, () => {
    let weight = ofStyle;
    const choose = (weights: readonly number[]): number => {
      const total = sum(weights);
      weight *= total / weights.length;
      return indexAt((total * (random.next() >>> 0)) / RANDOM_RANGE, weights);
    };
    const drawnAt = [...newHand];
    for (const [turn, chances] of ofPlayed.entries())
      drawnAt[choose(drawnAt.map((since) => chances[since] ?? 1))] = turn + 1;
    const taken: number[] = [];
    for (const since of drawnAt) {
      const weights = [...required(ofUnseen[since], 'a turn')];
      for (const index of taken) weights[index] = 0;
      taken.push(choose(weights));
    }
    const hand = taken.map((index) => required(unseen[index], 'an unseen card'));
    return { habit: style.habit, hand, weight };
  });
}

/** Repeats the likely guesses and drops the unlikely ones, so that all weigh the same. */
function inProportion(guesses: readonly Guess[]): Guess[] {
  const share = sum(guesses.map(({ weight }) => weight)) / GUESSES_KEPT;
  const kept: Guess[] = [];
  let due = 0;
  for (const guess of guesses)
    for (due += guess.weight / share; kept.length < Math.round(due);) kept.push(guess);
  return kept;
}

/** Gives guesses at the opponent one after the other, each as often as it is likely. */
export function guesserFor(
  opponent: Side,
  seen: Observation,
  log: readonly Entry[],
  random: RandomGenerator,
): () => Guess {
  const turns = turnsOf(opponent, seen, log).slice(-TURNS_READ);
  // After a reshuffle the hand is a mix of two kinds of unseen cards, and is left to chance.
  const isReadable = turns.length > 0 && seen.reshuffles.length === 0;
  const cards = unseenCards(seen).fresh.map(pack);
  const guesses = STYLES.flatMap((style) =>
    isReadable
      ? guessesFor(style, turns, cards, random)
      : { habit: style.habit, hand: [], weight: weightOf(style, turns) },
  );
  const likely = inProportion(guesses);
  return () => required(likely[(random.next() >>> 0) % likely.length], 'a guess');
}
