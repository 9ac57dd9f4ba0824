import { DECK, type Card } from '../core/cards.ts';
import { shuffle } from '../core/random.ts';
import { present } from '../core/result.ts';
import { CARDS_DEALT } from './hand.ts';
import { activeHand, changeHand, type Position } from './position.ts';

export function isEmpty({ shoe, dealt }: Position): boolean {
  return dealt === shoe.length;
}

export function isDealComplete({ dealer }: Position): boolean {
  return dealer.length === CARDS_DEALT;
}

export function shuffleAllDecks(position: Position): Position {
  const cards = Array.from({ length: position.rules.decks }, () => DECK).flat();
  for (const card of position.stacked) cards.splice(cards.indexOf(card), 1);
  const [rest, random] = shuffle(cards, position.random);
  return { ...position, shoe: [...position.stacked, ...rest], dealt: 0, stacked: [], random };
}

export function bringFreshDeck(position: Position): Position {
  const [shoe, random] = shuffle(DECK, position.random);
  return { ...position, shoe, dealt: 0, isRefilled: true, random };
}

function takeCard(position: Position): [Card, Position] {
  const card = present(position.shoe[position.dealt], 'a card in the shoe');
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
  return seat === -1 ? dealToDealer(position) : dealToHand({ ...position, seat, hand: 0 });
}
