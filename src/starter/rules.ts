import { DECK, rankOf, suitOf, SUITS, type Card, type Rank, type Seat } from 'spieltisch/core';

export const HAND_SIZE = 3;
export const BEST_HAND = 31;
export const LEAST_TO_KNOCK = 21;
/** What a knock wins or loses. */
export const STAKE = 10;

const VALUES: Partial<Record<Rank, number>> = {
  7: 7,
  8: 8,
  9: 9,
  T: 10,
  J: 10,
  Q: 10,
  K: 10,
  A: 11,
};

const valueOf = (card: Card): number => VALUES[rankOf(card)] ?? 0;

/** The 32 cards from the seven up. */
export const CARDS = DECK.filter((card) => valueOf(card) > 0);

/** Only the cards of one suit add up. */
export function worthOf(hand: readonly Card[]): number {
  const sums = SUITS.map((suit) =>
    hand.filter((card) => suitOf(card) === suit).reduce((sum, card) => sum + valueOf(card), 0),
  );
  return Math.max(...sums);
}

/** Each hand scores its worth. A knock wins the stake if no hand is better, and loses it otherwise. */
export function pointsOf(hands: readonly (readonly Card[])[], knocker: Seat | null): number[] {
  const worths = hands.map(worthOf);
  return worths.map((worth, seat) => {
    if (seat !== knocker) return worth;
    return worth === Math.max(...worths) ? worth + STAKE : worth - STAKE;
  });
}
