import { rankOf, type Card, type Rank } from '../core/cards.ts';

export const BLACKJACK = 21;
export const DEALER_STANDS_ON = 17;
/** What an ace adds when it counts 11 and not 1. */
export const SOFT_BONUS = 10;
export const CARDS_DEALT = 2;

export const VALUES: Readonly<Record<Rank, number>> = {
  A: 1,
  2: 2,
  3: 3,
  4: 4,
  5: 5,
  6: 6,
  7: 7,
  8: 8,
  9: 9,
  T: 10,
  J: 10,
  Q: 10,
  K: 10,
};

export interface Count {
  readonly total: number;
  /** Whether an ace counts 11. */
  readonly soft: boolean;
}

export function valueOf(card: Card): number {
  return VALUES[rankOf(card)];
}

/** `pips` counts every ace as 1. */
export function countPips(pips: number, hasAce: boolean): Count {
  const soft = hasAce && pips + SOFT_BONUS <= BLACKJACK;
  return { total: soft ? pips + SOFT_BONUS : pips, soft };
}

export function count(cards: readonly Card[]): Count {
  const pips = cards.reduce((sum, card) => sum + valueOf(card), 0);
  return countPips(pips, cards.some(isAce));
}

export function isAce(card: Card | undefined): boolean {
  return card !== undefined && rankOf(card) === 'A';
}

export function isBust(cards: readonly Card[]): boolean {
  return count(cards).total > BLACKJACK;
}

export function isTwoCard21(cards: readonly Card[]): boolean {
  return cards.length === CARDS_DEALT && count(cards).total === BLACKJACK;
}

export function isPair(cards: readonly Card[]): boolean {
  return cards.length === CARDS_DEALT && new Set(cards.map(valueOf)).size === 1;
}

export function dealerHits({ total, soft }: Count, hitsSoft17: boolean): boolean {
  return total < DEALER_STANDS_ON || (total === DEALER_STANDS_ON && soft && hitsSoft17);
}
