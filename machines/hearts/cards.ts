import { DECK, rankOf, suitOf, type Card } from 'spieltisch/core';

export const QUEEN: Card = 'QS';
const QUEEN_POINTS = 13;

const RANK_ORDER = '23456789TJQKA';
/** Black and red take turns. */
const SUIT_ORDER = 'CDSH';
/** As many of these are left out as it takes for the deal to come out even. */
const SPARE_CARDS: readonly Card[] = ['2D', '2C'];

export function heightOf(card: Card): number {
  return RANK_ORDER.indexOf(rankOf(card));
}

export function isHeart(card: Card): boolean {
  return suitOf(card) === 'H';
}

export function pointsOf(...cards: readonly Card[]): number {
  return cards.filter(isHeart).length + (cards.includes(QUEEN) ? QUEEN_POINTS : 0);
}

export const ALL_POINTS = pointsOf(...DECK);

export function sorted(cards: readonly Card[]): Card[] {
  const suitPlace = (card: Card): number => SUIT_ORDER.indexOf(suitOf(card));
  return cards.toSorted((a, b) => suitPlace(a) - suitPlace(b) || heightOf(a) - heightOf(b));
}

export function without(cards: readonly Card[], gone: readonly Card[]): Card[] {
  return cards.filter((card) => !gone.includes(card));
}

export function deckFor(seats: number): Card[] {
  return without(DECK, SPARE_CARDS.slice(0, DECK.length % seats));
}

export function lowestClub(seats: number): Card {
  return DECK.length % seats === SPARE_CARDS.length ? '3C' : '2C';
}
