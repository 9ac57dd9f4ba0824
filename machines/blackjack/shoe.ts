import { DECK, required, shuffle, type Card } from 'spieltisch/core';
import { CARDS_DEALT, HOLE } from './hand.ts';
import { activeHand, changeHand, type Position } from './position.ts';
import type { TableRules } from './setup.ts';

/** A share such as 0.55 has no exact binary form, and must not move the cut card by one. */
const ROUNDING = 1e-9;

export function isEmpty({ shoe, dealt }: Position): boolean {
  return dealt === shoe.length;
}

/** How many cards lie before the cut card. */
function cutCardAt({ decks, penetration }: TableRules): number {
  return Math.ceil(decks * DECK.length * penetration - ROUNDING);
}

export function isShuffleDue({ shoe, dealt, rules }: Position): boolean {
  return shoe.length === 0 || dealt >= cutCardAt(rules);
}

/** All that was shown since the shuffle. */
export function shownCards({ shoe, dealt, holeAt, isHoleShown }: Position): Card[] {
  return shoe.slice(0, dealt).filter((_, index) => isHoleShown || index !== holeAt);
}

export function isDealComplete({ dealer, places, rules }: Position): boolean {
  if (rules.holeCard) return dealer.length === CARDS_DEALT;
  return places.every(({ hands }) => hands.every(({ cards }) => cards.length === CARDS_DEALT));
}

export function shuffleAllDecks(position: Position): Position {
  const cards: Card[] = [];
  for (let deck = 0; deck < position.rules.decks; deck++) cards.push(...DECK);
  for (const card of position.stacked) cards.splice(cards.indexOf(card), 1);
  const [rest, random] = shuffle(cards, position.random);
  return { ...position, shoe: [...position.stacked, ...rest], dealt: 0, stacked: [], random };
}

export function bringFreshDeck(position: Position): Position {
  const [shoe, random] = shuffle(DECK, position.random);
  return { ...position, shoe, dealt: 0, holeAt: null, isRefilled: true, random };
}

function takeCard(position: Position): [Card, Position] {
  const card = required(position.shoe[position.dealt], 'a card in the shoe');
  return [card, { ...position, dealt: position.dealt + 1 }];
}

export function dealToHand(before: Position): Position {
  const [card, position] = takeCard(before);
  return changeHand(position, { cards: [...activeHand(position).cards, card] });
}

export function dealToDealer(before: Position): Position {
  const [card, position] = takeCard(before);
  return { ...position, dealer: [...position.dealer, card] };
}

/** Each player, the up card, each player, the hole card. */
export function dealNextCard(position: Position): Position {
  const seat = position.places.findIndex(
    ({ hands }) => hands[0]?.cards.length === position.dealer.length,
  );
  if (seat !== -1) return dealToHand({ ...position, seat, hand: 0 });
  return dealToDealer({
    ...position,
    holeAt: position.dealer.length === HOLE ? position.dealt : null,
  });
}
