import { DESTROY_COST, HAND_SIZE } from '../rules.ts';
import {
  allOrNone,
  COLUMN_COUNT,
  ifFits,
  ifSharesSuit,
  larger,
  NO_CARD,
  NONE,
  points,
  type Playout,
} from './Playout.ts';

// Ways to play without looking ahead. Each reads only the mover's hand and what lies open. They
// avoid branches, since mispredicting them took most of a search's time.

/** A hand card's place and a column. With no column it discards, and with no place it destroys. */
export interface Choice {
  place: number;
  column: number;
}

/** It writes into `choice`, since a search asks it hundreds of thousands of times. */
export type Habit = (table: Playout, choice: Choice) => void;

/** A combination's key is its worth, and beneath that its column and place, counted down. */
const INDEX_BITS = 3;
const LAST_INDEX = (1 << INDEX_BITS) - 1;
const WORTH_AT = 2 * INDEX_BITS;
/** Keeps a key above 0, which stands for no combination. */
const BASE_WORTH = 10_000;

// The careful habit's numbers are whole, and tuned by play. A point on an open card counts 20.
const WORTH = {
  openPoint: 20,
  /** The last card of a column turns up nothing for the opponent. */
  lastInColumn: 50,
  /** A suit that is held twice stays in the hand. */
  spareSuit: 23,
  /** A card that fits two open ones is likely to fit next turn too. */
  fitsTwice: -12,
};
/** A hand card can still score later, unless the end is near, but an open card may be gone by then. */
const HAND_POINT = { early: 4, late: 11, lastTurn: 24 };
/** A destroy is made if these and the open card's points come to more than 0. */
const DESTROYING = {
  usually: -134,
  forParity: -52,
  nothingFits: 280,
  /** The mover could take the card later. */
  fitsHand: -113,
  /** For each point of the card that the mover is about to take. */
  plannedPoint: -15,
};
const CARDS_LEFT = { lastTurn: 2, late: 4, parityCounts: 6 };
/** With two cards in one column, the upper one is destroyed if taking it leaves a lead between these. */
const LEAD = { hopeless: -15, safe: 20 };

function placeKey(worth: number, place: number): number {
  return (worth << WORTH_AT) + LAST_INDEX - place;
}

function columnKey(worth: number, column: number): number {
  return ((BASE_WORTH + worth) << WORTH_AT) + ((LAST_INDEX - column) << INDEX_BITS);
}

function columnOf(key: number): number {
  return LAST_INDEX - ((key >> INDEX_BITS) & LAST_INDEX);
}

function discardLowest(table: Playout, choice: Choice): void {
  choice.column = NONE;
  choice.place = 0;
  for (let place = 1; place < table.handSize; place++)
    if (points(table.held(place)) < points(table.held(choice.place))) choice.place = place;
}

function combineOrDiscard(table: Playout, key: number, choice: Choice): void {
  if (key === 0) return discardLowest(table, choice);
  choice.column = columnOf(key);
  choice.place = LAST_INDEX - (key & LAST_INDEX);
}

/** Takes the first of the best combinations. */
function plainly(table: Playout, perPoint: number, perHeight: number, choice: Choice): void {
  const { handSize } = table;
  let best = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const open = table.open(column);
    if (open === NO_CARD) continue;
    const key = columnKey(perPoint * points(open) + perHeight * table.height(column), column);
    for (let place = 0; place < handSize; place++) {
      const card = table.held(place);
      best = larger(best, (key + placeKey(perPoint * points(card), place)) & ifFits(card, open));
    }
  }
  combineOrDiscard(table, best, choice);
}

/** The most points now, else the lowest card away. It never destroys. */
export const greedy: Habit = (table, choice) => plainly(table, 1, 0, choice);

/** Combines whenever it can, from the top of the staircase down, and counts no points. */
export const casual: Habit = (table, choice) => plainly(table, 0, 1, choice);

function handPointFor({ staircaseSize }: Playout): number {
  if (staircaseSize > CARDS_LEFT.late) return HAND_POINT.early;
  return staircaseSize > CARDS_LEFT.lastTurn ? HAND_POINT.late : HAND_POINT.lastTurn;
}

const placeKeys = new Int32Array(HAND_SIZE);

/** Returns the hand's cards, joined by `|`. */
function chooseCombination(table: Playout, choice: Choice): number {
  const { handSize } = table;
  const handPoint = handPointFor(table);
  let hand = 0;
  let heldTwice = 0;
  for (let place = 0; place < handSize; place++) {
    heldTwice |= hand & table.held(place);
    hand |= table.held(place);
  }
  let allOpen = 0;
  let openTwice = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    openTwice |= allOpen & table.open(column);
    allOpen |= table.open(column);
  }
  for (let place = 0; place < handSize; place++) {
    const card = table.held(place);
    const worth =
      handPoint * points(card) +
      (WORTH.spareSuit & ifSharesSuit(card, heldTwice)) +
      (WORTH.fitsTwice & ifFits(card, openTwice));
    placeKeys[place] = placeKey(worth, place);
  }
  let best = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const open = table.open(column);
    if (open === NO_CARD) continue;
    const worth =
      WORTH.openPoint * points(open) + (WORTH.lastInColumn & ~allOrNone(table.height(column) - 1));
    const key = columnKey(worth, column);
    for (let place = 0; place < handSize; place++)
      best = larger(best, (key + (placeKeys[place] ?? 0)) & ifFits(table.held(place), open));
  }
  combineOrDiscard(table, best, choice);
  return hand;
}

function leadAfter(table: Playout, { place, column }: Choice): number {
  return table.lead(table.mover) + points(table.held(place)) + points(table.open(column));
}

/** The best column to destroy in, other than the planned one, if that is worth its cost. */
function weighDestroys(table: Playout, planned: Choice, hand: number): number {
  // With an odd number of cards left, taking one each gives the mover the last of them.
  const isForParity =
    table.staircaseSize % 2 === 0 && table.staircaseSize <= CARDS_LEFT.parityCounts;
  const anywhere =
    (isForParity ? DESTROYING.forParity : DESTROYING.usually) +
    (planned.column === NONE
      ? DESTROYING.nothingFits
      : DESTROYING.plannedPoint * points(table.open(planned.column)));
  let best = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const open = table.open(column);
    const worth =
      anywhere + WORTH.openPoint * points(open) + (DESTROYING.fitsHand & ifFits(hand, open));
    const isOther = allOrNone(open) & allOrNone(Number(column !== planned.column));
    best = larger(best, columnKey(worth, column) & isOther);
  }
  return best >> WORTH_AT > BASE_WORTH ? columnOf(best) : NONE;
}

function firstColumn(table: Playout, except: number): number {
  for (let column = 0; column < COLUMN_COUNT; column++)
    if (column !== except && table.open(column) !== NO_CARD) return column;
  return NONE;
}

function columnToDestroy(table: Playout, planned: Choice, hand: number): number {
  const canCombine = planned.column !== NONE;
  if (table.staircaseSize === 1)
    return !canCombine && table.lead(table.mover) > DESTROY_COST ? firstColumn(table, NONE) : NONE;
  if (table.staircaseSize > CARDS_LEFT.lastTurn || !canCombine)
    return weighDestroys(table, planned, hand);
  const other = firstColumn(table, planned.column);
  const lead = leadAfter(table, planned);
  if (other === NONE) return lead > LEAD.hopeless && lead < LEAD.safe ? planned.column : NONE;
  return lead > DESTROY_COST ? other : NONE;
}

/** Prefers high open cards, destroys what it cannot take, and never ends a game that it would lose. */
export const careful: Habit = (table, choice) => {
  const hand = chooseCombination(table, choice);
  const doomed = table.canDestroy ? columnToDestroy(table, choice, hand) : NONE;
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
