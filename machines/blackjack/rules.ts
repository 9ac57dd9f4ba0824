import type { Seat } from 'spieltisch/core';
import { isPlaying } from './attendance.ts';
import { toTenths, type Tenths } from './chips.ts';
import {
  BLACKJACK,
  CARDS_DEALT,
  count,
  dealerHits,
  isAce,
  isDoubledOn,
  isPair,
  isTwoCard21,
} from './hand.ts';
import {
  activeHand,
  activePlace,
  changeHand,
  changePlace,
  newHand,
  stake,
  type Place,
  type Position,
} from './position.ts';

// Betting

export function isAnyBetPlaced({ places }: Position): boolean {
  return places.some(({ hands }) => hands.length > 0);
}

export function mayBet(position: Position, chips: number): boolean {
  return Number.isInteger(chips) && chips >= 1 && toTenths(chips) <= activePlace(position).chips;
}

export function bet(position: Position, chips: number): Position {
  const amount = toTenths(chips);
  const hands = [newHand([], amount)];
  return changePlace(stake(position, amount), { hands, lastBet: amount, isSittingOut: false });
}

export function returnBets(position: Position): Position {
  const places = position.places.map((place) => ({
    ...place,
    chips: place.chips + (place.hands[0]?.bet ?? 0),
    hands: [],
  }));
  return { ...position, places };
}

/** Who says whether there is another round: a person if there is one, best one still playing. */
export function speaker({ places }: Position): Seat {
  const seats = [
    places.findIndex((place) => !place.isComputer && isPlaying(place)),
    places.findIndex((place) => !place.isComputer),
    places.findIndex(isPlaying),
  ];
  return seats.find((seat) => seat !== -1) ?? 0;
}

// Insurance

function premium(place: Place): Tenths {
  return place.lastBet / 2;
}

export function nextToInsure({ rules, dealer, places }: Position): Seat | undefined {
  if (!rules.insurance || !isAce(dealer[0])) return undefined;
  const seat = places.findIndex(
    (place) => place.hands.length > 0 && place.insurance === null && place.chips >= premium(place),
  );
  return seat === -1 ? undefined : seat;
}

export function insure(position: Position): Position {
  const insurance = premium(activePlace(position));
  return changePlace(stake(position, insurance), { insurance });
}

// The players' hands

export function hasSplit(place: Place): boolean {
  return place.hands.length > 1;
}

export function isUntouched(position: Position): boolean {
  return activeHand(position).cards.length === CARDS_DEALT;
}

function affordsSecondStake(position: Position): boolean {
  return activePlace(position).chips >= activeHand(position).bet;
}

export function tableAllowsDouble(position: Position): boolean {
  return position.rules.doubleAfterSplit || !hasSplit(activePlace(position));
}

export function totalAllowsDouble(position: Position): boolean {
  return isDoubledOn(count(activeHand(position).cards), position.rules.doubleOn);
}

export function tableAllowsAnotherHand(position: Position): boolean {
  return activePlace(position).hands.length < position.rules.maxHands;
}

export function mayDouble(position: Position): boolean {
  const isAllowed = tableAllowsDouble(position) && totalAllowsDouble(position);
  return isUntouched(position) && isAllowed && affordsSecondStake(position);
}

export function maySplit(position: Position): boolean {
  const { cards } = activeHand(position);
  return isPair(cards) && tableAllowsAnotherHand(position) && affordsSecondStake(position);
}

export function maySurrender(position: Position): boolean {
  return position.rules.surrender && isUntouched(position) && !hasSplit(activePlace(position));
}

/** 21, a doubled hand and a split ace take no further card. */
export function standsByItself(position: Position): boolean {
  const { cards, doubled } = activeHand(position);
  const isSplitAce = hasSplit(activePlace(position)) && isAce(cards[0]);
  return count(cards).total === BLACKJACK || doubled || isSplitAce;
}

export function double(position: Position): Position {
  const { bet: amount } = activeHand(position);
  return changeHand(stake(position, amount), { bet: 2 * amount, doubled: true });
}

export function split(position: Position): Position {
  const { cards, bet: amount } = activeHand(position);
  const halves = cards.map((card) => newHand([card], amount));
  const hands = activePlace(position).hands.toSpliced(position.hand, 1, ...halves);
  return changePlace(stake(position, amount), { hands });
}

export function firstHand(position: Position): Position {
  const seat = position.places.findIndex(({ hands }) => hands.length > 0);
  return { ...position, seat, hand: 0 };
}

export function nextHand(position: Position): Position | undefined {
  const hand = position.hand + 1;
  if (hand < activePlace(position).hands.length) return { ...position, hand };
  const seat = position.places.findIndex(
    ({ hands }, index) => index > position.seat && hands.length > 0,
  );
  return seat === -1 ? undefined : { ...position, seat, hand: 0 };
}

// The dealer

export function dealerHasBlackjack({ dealer }: Position): boolean {
  return isTwoCard21(dealer);
}

export function dealerMustHit({ dealer, rules }: Position): boolean {
  return dealerHits(count(dealer), rules.dealerHitsSoft17);
}
