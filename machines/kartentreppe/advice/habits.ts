import { DESTROY_COST, HAND_SIZE } from '../rules.ts';
import {
  COLUMN_COUNT,
  ifFits,
  ifSharesSuit,
  larger,
  NONE,
  points,
  type Playout,
} from './Playout.ts';

// Ways to play without looking ahead. Each reads only the mover's hand and what lies open.

/** A hand card's place and a column. With no column it discards, and with no place it destroys. */
export interface Choice {
  place: number;
  column: number;
}

/** It writes into `choice`, since a search asks it hundreds of thousands of times. */
export type Habit = (table: Playout, choice: Choice) => void;

/** What makes one combination better than another, in whole numbers. */
interface Weights {
  readonly open: number;
  readonly hand: number;
  readonly height: number;
  /** The last card of a column turns up nothing for the opponent. */
  readonly lastInColumn: number;
  /** A suit that is held twice stays in the hand. */
  readonly spareSuit: number;
}

const MOST_POINTS: Weights = { open: 1, hand: 1, height: 0, lastInColumn: 0, spareSuit: 0 };
const TALLEST_COLUMN: Weights = { ...MOST_POINTS, open: 0, hand: 0, height: 1 };

// The careful habit's numbers are tuned by play. A hand card can still score later, unless the end
// is near, but an open card may be gone by then.
const EARLY: Weights = { open: 5, hand: 1, height: 0, lastInColumn: 15, spareSuit: 5 };
const LATE: Weights = { ...EARLY, hand: 2 };
const LAST_TURN: Weights = { ...EARLY, hand: 5 };
const CARDS_LEFT = { lastTurn: 2, late: 4, parityCounts: 6 };
/** What an open card must be worth to be destroyed: usually, and where that wins the last card. */
const WORTH_DESTROYING = { usually: 15, forParity: 8 };
/** With two cards in one column, taking the upper one has to leave this lead, or it is destroyed. */
const SAFE_LEAD = 20;

/** A combination's key is its worth, and beneath that its column and place, counted down. */
const INDEX_BITS = 3;
const LAST_INDEX = (1 << INDEX_BITS) - 1;
const WORTH_AT = 2 * INDEX_BITS;

const cards = new Int32Array(HAND_SIZE);
const cardKeys = new Int32Array(HAND_SIZE);

/** The first of the best. It avoids branches, since mispredicting them took most of a search's time. */
function chooseCombination(table: Playout, weights: Weights, choice: Choice): void {
  const { handSize } = table;
  let once = 0;
  let twice = 0;
  for (let place = 0; place < handSize; place++) {
    const card = table.held(place);
    cards[place] = card;
    twice |= once & card;
    once |= card;
  }
  for (let place = 0; place < handSize; place++) {
    const card = cards[place] ?? 0;
    const worth = weights.hand * points(card) + (weights.spareSuit & ifSharesSuit(card, twice));
    cardKeys[place] = (worth << WORTH_AT) + LAST_INDEX - place;
  }
  let best = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const height = table.height(column);
    if (height === 0) continue;
    const open = table.open(column);
    const worth =
      weights.open * points(open) +
      weights.height * height +
      weights.lastInColumn * Number(height === 1);
    const columnKey = (worth << WORTH_AT) + ((LAST_INDEX - column) << INDEX_BITS);
    for (let place = 0; place < handSize; place++)
      best = larger(best, (columnKey + (cardKeys[place] ?? 0)) & ifFits(cards[place] ?? 0, open));
  }
  if (best === 0) return discardLowest(table, choice);
  choice.column = LAST_INDEX - ((best >> INDEX_BITS) & LAST_INDEX);
  choice.place = LAST_INDEX - (best & LAST_INDEX);
}

function discardLowest(table: Playout, choice: Choice): void {
  choice.column = NONE;
  choice.place = 0;
  for (let place = 1; place < table.handSize; place++)
    if (points(table.held(place)) < points(table.held(choice.place))) choice.place = place;
}

/** The most points now, else the lowest card away. It never destroys. */
export const greedy: Habit = (table, choice) => chooseCombination(table, MOST_POINTS, choice);

/** Combines whenever it can, from the top of the staircase down, and counts no points. */
export const casual: Habit = (table, choice) => chooseCombination(table, TALLEST_COLUMN, choice);

function leadAfter(table: Playout, { place, column }: Choice): number {
  return table.lead(table.mover) + points(table.held(place)) + points(table.open(column));
}

function highestColumn(table: Playout, except: number): number {
  let highest = NONE;
  let most = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    if (column === except || table.height(column) === 0 || points(table.open(column)) <= most)
      continue;
    most = points(table.open(column));
    highest = column;
  }
  return highest;
}

function columnToDestroy(table: Playout, planned: Choice): number {
  const { staircaseSize } = table;
  const other = highestColumn(table, planned.column);
  if (planned.column === NONE)
    return staircaseSize > 1 || table.lead(table.mover) > DESTROY_COST ? other : NONE;
  if (staircaseSize === CARDS_LEFT.lastTurn) {
    if (other === NONE) return leadAfter(table, planned) < SAFE_LEAD ? planned.column : NONE;
    return leadAfter(table, planned) > DESTROY_COST ? other : NONE;
  }
  // With an odd number of cards left, taking one each gives the mover the last of them.
  const isEven = staircaseSize % 2 === 0;
  if (other === NONE || (!isEven && staircaseSize < CARDS_LEFT.late)) return NONE;
  const isForParity = isEven && staircaseSize <= CARDS_LEFT.parityCounts;
  return points(table.open(other)) >=
    (isForParity ? WORTH_DESTROYING.forParity : WORTH_DESTROYING.usually)
    ? other
    : NONE;
}

function weightsFor({ staircaseSize }: Playout): Weights {
  if (staircaseSize > CARDS_LEFT.late) return EARLY;
  return staircaseSize > CARDS_LEFT.lastTurn ? LATE : LAST_TURN;
}

/** Prefers high open cards, destroys what it cannot take, and never ends a game that it would lose. */
export const careful: Habit = (table, choice) => {
  chooseCombination(table, weightsFor(table), choice);
  const doomed = table.canDestroy ? columnToDestroy(table, choice) : NONE;
  if (doomed !== NONE) {
    choice.place = NONE;
    choice.column = doomed;
  } else if (table.staircaseSize === 1 && choice.column !== NONE && leadAfter(table, choice) < 0) {
    discardLowest(table, choice);
  }
};

export function make(table: Playout, { place, column }: Choice): void {
  if (column === NONE) table.discard(place);
  else if (place === NONE) table.destroy(column);
  else table.combine(place, column);
}
