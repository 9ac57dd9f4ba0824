import { DECK } from 'spieltisch/core';
import { VALUES, valueOf } from '../hand.ts';

export const ACE = VALUES.A;
export const TEN = VALUES.T;
export const CARD_VALUES: readonly number[] = Array.from(
  { length: TEN },
  (_, index) => ACE + index,
);

/** More copies of one value than a hand and its splits can take out. */
const KEY_BASE = 32;
const KEY_DIGITS = CARD_VALUES.map((value) => KEY_BASE ** (value - 1));

const NOBODY: object = {};
const NO_SHOES = Array.from({ length: TEN + 1 }, () => undefined);

/**
 * The unseen cards, by value. Drawing a card gives another shoe, and the same cards drawn in any order
 * give the very same one, so that what is known about it is worked out once.
 */
export class Shoe {
  readonly size: number;
  /** By value. */
  readonly copies: readonly number[];
  /** The latest that was worked out for it, and by whom. In a map beside it, the look-ups took most of the time. */
  readonly notes = {
    dealer: NOBODY,
    dealerChances: new Array<number>(),
    calculator: NOBODY,
    hand: 0,
    worth: Number.NaN,
  };
  readonly #key: number;
  readonly #family: Map<number, Shoe>;
  readonly #next: (Shoe | undefined)[];

  private constructor(
    copies: readonly number[],
    size: number,
    key: number,
    family: Map<number, Shoe>,
  ) {
    this.size = size;
    this.copies = copies;
    this.#key = key;
    this.#next = NO_SHOES.slice();
    this.#family = family.set(key, this);
  }

  /** `shown` counts the aces, twos and so on that are out. */
  static of(decks: number, shown: readonly number[] = []): Shoe {
    const perDeck = (value: number): number =>
      DECK.filter((card) => valueOf(card) === value).length;
    const copies = Array.from(
      { length: TEN + 1 },
      (_, value) => decks * perDeck(value) - (shown[value - 1] ?? 0),
    );
    return new Shoe(
      copies,
      copies.reduce((sum, each) => sum + each),
      0,
      new Map(),
    );
  }

  get pips(): number {
    return this.copies.reduce((sum, each, value) => sum + each * value, 0);
  }

  chanceOf(value: number): number {
    const copies = this.copies[value] ?? 0;
    return copies > 0 ? copies / this.size : 0;
  }

  copiesAbove(highest: number): number {
    let sum = 0;
    for (let value = highest + 1; value <= TEN; value++) sum += this.copies[value] ?? 0;
    return sum;
  }

  without(value: number): Shoe {
    return (this.#next[value] ??= this.#findWithout(value));
  }

  /** The mean of `worth` over the next card. One above `highest` counts nothing. */
  expect(worth: (value: number, rest: Shoe) => number, highest = TEN): number {
    let sum = 0;
    for (let value = ACE; value <= Math.min(highest, TEN); value++) {
      const chance = this.chanceOf(value);
      if (chance > 0) sum += chance * worth(value, this.without(value));
    }
    return sum;
  }

  #findWithout(value: number): Shoe {
    const key = this.#key + (KEY_DIGITS[value - 1] ?? 0);
    const left = (this.copies[value] ?? 0) - 1;
    return (
      this.#family.get(key) ??
      new Shoe(this.copies.with(value, left), this.size - 1, key, this.#family)
    );
  }
}
