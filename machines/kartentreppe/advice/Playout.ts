import {
  DECK,
  rankOf,
  RANKS,
  suitOf,
  SUITS,
  type Card,
  type RandomGenerator,
} from 'spieltisch/core';
import { COLUMNS, DESTROY_COST, HAND_SIZE, pointsOf, type Position } from '../rules.ts';

// The rules once more, on numbers that change in place, which is what makes a search affordable.
// A card is packed into a number, and columns count from 0. A test holds this to the chart.

/** For no place in a hand and no column. */
export const NONE = -1;
/** It fits nothing and has no points. */
export const NO_CARD = 0;
export const COLUMN_COUNT = COLUMNS.length;

const SIGN_BIT = 31;
const POINTS_AT = RANKS.length + SUITS.length;
const TRAITS = (1 << POINTS_AT) - 1;
const SUIT_BITS = TRAITS - ((1 << RANKS.length) - 1);

/** One bit for the rank, one for the suit, and above them the points. */
export function pack(card: Card): number {
  const rank = 1 << RANKS.indexOf(rankOf(card));
  const suit = 1 << (RANKS.length + SUITS.indexOf(suitOf(card)));
  return rank | suit | (pointsOf([card]) << POINTS_AT);
}

export function points(card: number): number {
  return card >> POINTS_AT;
}

/** All bits are set if any is, and none otherwise. It lets `&` stand in for an `if`. */
export function allOrNone(bits: number): number {
  return -bits >> SIGN_BIT;
}

/** `Math.max` without its branch. */
export function larger(one: number, other: number): number {
  return one - ((one - other) & ((one - other) >> SIGN_BIT));
}

export function ifFits(card: number, open: number): number {
  return allOrNone(card & open & TRAITS);
}

/** `cards` are several joined by `|`. */
export function ifSharesSuit(card: number, cards: number): number {
  return allOrNone(card & cards & SUIT_BITS);
}

// Where each part lies among the cells. The draw pile's top is its last card.
const HAND_SIZES = 0;
const SCORES = HAND_SIZES + 2;
const HEIGHTS = SCORES + 2;
const OPEN = HEIGHTS + COLUMN_COUNT;
const HANDS = OPEN + COLUMN_COUNT;
const STAIRCASE = HANDS + 2 * HAND_SIZE;
const DRAW_PILE = STAIRCASE + COLUMN_COUNT * COLUMN_COUNT;
const DISCARD_PILE = DRAW_PILE + DECK.length;
const CELL_COUNT = DISCARD_PILE + DECK.length;

function range(start: number, length: number): number[] {
  return Array.from({ length }, (_, offset) => start + offset);
}

export class Playout {
  mover = 0;
  mayDestroy = true;
  isOver = false;
  hasProgress = false;
  staircaseSize = 0;
  drawSize = 0;
  discardSize = 0;
  readonly #cells = new Int32Array(CELL_COUNT);
  readonly #random: RandomGenerator;

  constructor(random: RandomGenerator) {
    this.#random = random;
  }

  setUp(position: Position, mayDestroy: boolean): this {
    const { hands, staircase, drawPile, discardPile, scores } = position;
    const put = (start: number, cards: readonly Card[]): void =>
      this.#cells.set(cards.map(pack), start);
    this.#cells.set([
      ...hands.map(({ length }) => length),
      ...scores,
      ...staircase.map(({ length }) => length),
      ...staircase.map((cards) => cards.map(pack).at(-1) ?? NO_CARD),
    ]);
    for (const [side, hand] of hands.entries()) put(HANDS + side * HAND_SIZE, hand);
    for (const [column, cards] of staircase.entries())
      put(STAIRCASE + column * COLUMN_COUNT, cards);
    put(DRAW_PILE, drawPile.toReversed());
    put(DISCARD_PILE, discardPile);
    this.mover = position.mover;
    this.mayDestroy = mayDestroy;
    this.hasProgress = position.removedSinceShuffle > 0;
    this.staircaseSize = staircase.flat().length;
    this.drawSize = drawPile.length;
    this.discardSize = discardPile.length;
    return this;
  }

  copy(other: Playout): void {
    this.#cells.set(other.#cells);
    this.mover = other.mover;
    this.mayDestroy = other.mayDestroy;
    this.isOver = other.isOver;
    this.hasProgress = other.hasProgress;
    this.staircaseSize = other.staircaseSize;
    this.drawSize = other.drawSize;
    this.discardSize = other.discardSize;
  }

  /** The cells in which these cards lie, outside the discard pile. */
  cellsOf(cards: readonly Card[]): number[] {
    const inUse = [
      ...[0, 1].flatMap((side) => range(HANDS + side * HAND_SIZE, this.#at(HAND_SIZES + side))),
      ...range(0, COLUMN_COUNT).flatMap((column) =>
        range(STAIRCASE + column * COLUMN_COUNT, this.height(column)),
      ),
      ...range(DRAW_PILE, this.drawSize),
    ];
    const wanted = new Set(cards.map(pack));
    return inUse.filter((cell) => wanted.has(this.#at(cell)));
  }

  shuffle(cells: readonly number[]): void {
    for (let last = cells.length - 1; last > 0; last--) {
      const one = cells[last] ?? 0;
      const other = cells[(this.#random.next() >>> 0) % (last + 1)] ?? 0;
      this.#swap(one, other);
    }
  }

  /** Puts these cards into a side's hand, in exchange for its own. They lie somewhere in `cells`. */
  give(side: number, cards: readonly number[], cells: readonly number[]): void {
    let target = HANDS + side * HAND_SIZE;
    for (const card of cards) {
      const source = cells.find((cell) => this.#at(cell) === card) ?? target;
      this.#swap(source, target++);
    }
  }

  get handSize(): number {
    return this.#at(HAND_SIZES + this.mover);
  }

  get canDestroy(): boolean {
    return this.mayDestroy && this.score(this.mover) >= DESTROY_COST;
  }

  /** The mover's cards, oldest first. */
  held(place: number): number {
    return this.#at(HANDS + this.mover * HAND_SIZE + place);
  }

  height(column: number): number {
    return this.#at(HEIGHTS + column);
  }

  open(column: number): number {
    return this.#at(OPEN + column);
  }

  score(side: number): number {
    return this.#at(SCORES + side);
  }

  lead(side: number): number {
    return this.score(side) - this.score(1 - side);
  }

  destroy(column: number): void {
    this.#cells[DISCARD_PILE + this.discardSize++] = this.#takeOpen(column);
    this.#add(SCORES + this.mover, -DESTROY_COST);
    this.mayDestroy = false;
  }

  combine(place: number, column: number): void {
    this.#add(SCORES + this.mover, points(this.held(place)) + points(this.#takeOpen(column)));
    if (!this.isOver) this.#drawFor(place);
  }

  discard(place: number): void {
    this.#cells[DISCARD_PILE + this.discardSize++] = this.held(place);
    this.#drawFor(place);
  }

  #at(cell: number): number {
    return this.#cells[cell] ?? 0;
  }

  #add(cell: number, amount: number): void {
    this.#cells[cell] = this.#at(cell) + amount;
  }

  #swap(one: number, other: number): void {
    const card = this.#at(one);
    this.#cells[one] = this.#at(other);
    this.#cells[other] = card;
  }

  #takeOpen(column: number): number {
    const card = this.open(column);
    const height = this.height(column) - 1;
    this.#cells[HEIGHTS + column] = height;
    this.#cells[OPEN + column] =
      this.#at(STAIRCASE + column * COLUMN_COUNT + height - 1) & allOrNone(height);
    this.hasProgress = true;
    this.isOver = --this.staircaseSize === 0;
    return card;
  }

  #drawFor(place: number): void {
    const hand = HANDS + this.mover * HAND_SIZE;
    const newest = hand + this.handSize - 1;
    for (let cell = hand + place; cell < newest; cell++) this.#cells[cell] = this.#at(cell + 1);
    this.#cells[newest] = this.#at(DRAW_PILE + --this.drawSize);
    if (this.drawSize === 0) {
      this.isOver = this.discardSize === 0 || !this.hasProgress;
      if (this.isOver) return;
      this.#reshuffle();
    }
    this.mover = 1 - this.mover;
    this.mayDestroy = true;
  }

  #reshuffle(): void {
    this.#cells.copyWithin(DRAW_PILE, DISCARD_PILE, DISCARD_PILE + this.discardSize);
    this.shuffle(range(DRAW_PILE, this.discardSize));
    this.drawSize = this.discardSize;
    this.discardSize = 0;
    this.hasProgress = false;
  }
}
