import { required } from './result.ts';

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['D', 'H', 'S', 'C'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

export const SUIT_SIGNS: Readonly<Record<Suit, string>> = { D: '♦', H: '♥', S: '♠', C: '♣' };

const FACES: ReadonlyMap<Card, { rank: Rank; suit: Suit }> = new Map(
  SUITS.flatMap((suit) => RANKS.map((rank) => [`${rank}${suit}`, { rank, suit }] as const)),
);

/** The order that every shuffle starts from, and so a part of the save format. */
export const DECK: readonly Card[] = [...FACES.keys()];

const CARDS_BY_CODE: ReadonlyMap<string, Card> = new Map(
  DECK.flatMap((card) => [
    [card, card],
    [rankOf(card) + SUIT_SIGNS[suitOf(card)], card],
  ]),
);

export function rankOf(card: Card): Rank {
  return required(FACES.get(card), 'a card').rank;
}

export function suitOf(card: Card): Suit {
  return required(FACES.get(card), 'a card').suit;
}

/** Reads `TH`, `th`, `10h` and `10♥` alike. */
export function parseCard(text: string): Card | undefined {
  return CARDS_BY_CODE.get(text.trim().toUpperCase().replace(/^10/, 'T'));
}

/** What is printed on each card that is no court card. */
export const PIPS = { A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T: 10 } as const;
