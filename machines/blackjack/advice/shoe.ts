import { DECK } from '../../core/cards.ts';
import { VALUES, valueOf } from '../hand.ts';

export const ACE = VALUES.A;
export const TEN = VALUES.T;
export const CARD_VALUES: readonly number[] = [...new Set(Object.values(VALUES))];

/** More copies of one value than a hand and its splits can take out. */
const KEY_BASE = 32;
const KEY_DIGITS = [0, ...CARD_VALUES.map((value) => KEY_BASE ** (value - 1))];

/** The unseen cards by value. A search takes cards out and puts them back. */
export class Shoe {
  readonly #copies = new Int32Array(TEN + 1);
  size = 0;
  /** Tells apart the sets of cards that a search has taken out. */
  key = 0;

  constructor(decks: number, seen: readonly number[]) {
    for (const card of DECK) this.#add(valueOf(card), decks);
    for (const value of seen) this.#add(value, -1);
  }

  get pips(): number {
    return CARD_VALUES.reduce((sum, value) => sum + value * this.copiesOf(value), 0);
  }

  copiesOf(value: number): number {
    return this.#copies[value] ?? 0;
  }

  chanceOf(value: number): number {
    return this.copiesOf(value) / this.size;
  }

  /** The chance to draw `value`, times what `worth` gives while that card is out. */
  ifDrawn(value: number, worth: () => number): number {
    const chance = this.chanceOf(value);
    if (chance === 0) return 0;
    const digit = KEY_DIGITS[value] ?? 0;
    this.#add(value, -1);
    this.key += digit;
    const result = chance * worth();
    this.key -= digit;
    this.#add(value, 1);
    return result;
  }

  /** The mean of `worth` over the next card. */
  expect(worth: (value: number) => number): number {
    let sum = 0;
    for (const value of CARD_VALUES) sum += this.ifDrawn(value, () => worth(value));
    return sum;
  }

  #add(value: number, copies: number): void {
    this.#copies[value] = this.copiesOf(value) + copies;
    this.size += copies;
  }
}
