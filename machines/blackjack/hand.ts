import { PIPS, rankOf, type Card, type Rank } from 'spieltisch/core';

export const BLACKJACK = 21;
export const DEALER_STANDS_ON = 17;
/** What an ace adds when it counts 11 and not 1. */
export const SOFT_BONUS = 10;
export const CARDS_DEALT = 2;
/** The hole card's place among the dealer's cards. */
export const HOLE = 1;

export const VALUES: Readonly<Record<Rank, number>> = { ...PIPS, J: 10, Q: 10, K: 10 };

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

const LEAST_DOUBLE = { '9-11': 9, '10-11': 10 };
const MOST_DOUBLE = 11;

export function isDoubledOn(
  { total, soft }: Count,
  doubleOn: 'any' | keyof typeof LEAST_DOUBLE,
): boolean {
  return doubleOn === 'any' || (!soft && total >= LEAST_DOUBLE[doubleOn] && total <= MOST_DOUBLE);
}

const HIGHEST_LOW_CARD = 6;

export function isAceOrTen(card: Card): boolean {
  return isAce(card) || valueOf(card) === VALUES.T;
}

/** Hi-Lo: two to six count 1, and tens and aces −1. */
export function runningCount(cards: readonly Card[]): number {
  const counted = (card: Card): number =>
    isAceOrTen(card) ? -1 : Number(valueOf(card) <= HIGHEST_LOW_CARD);
  return cards.reduce((sum, card) => sum + counted(card), 0);
}
