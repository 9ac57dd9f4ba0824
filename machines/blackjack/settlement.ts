import type { Card, Output } from 'spieltisch/core';
import { toChips, type Tenths } from './chips.ts';
import { count, isAceOrTen, isBust, isTwoCard21 } from './hand.ts';
import type { Hand, Outcome, Place, Position } from './position.ts';
import { hasSplit } from './rules.ts';
import type { TableRules } from './setup.ts';

export const BLACKJACK_ODDS = { '3:2': 1.5, '6:5': 1.2 } as const;
export const INSURANCE_ODDS = 2;
export const SURRENDER_LOSS = 0.5;

export function isBlackjack(hand: Hand, place: Place): boolean {
  return isTwoCard21(hand.cards) && !hasSplit(place);
}

export function isAnyHandLeftToBeat({ places }: Position): boolean {
  return places.some((place) =>
    place.hands.some(
      (hand) => !hand.surrendered && !isBust(hand.cards) && !isBlackjack(hand, place),
    ),
  );
}

/** Without a hole card: a hand to beat, an insurance or a player's blackjack may depend on it. */
export function isSecondCardNeeded(position: Position): boolean {
  const { dealer, places } = position;
  const dependsOnIt = (place: Place): boolean =>
    Boolean(place.insurance) ||
    (dealer.some(isAceOrTen) && place.hands.some((hand) => isBlackjack(hand, place)));
  return dealer.length === 1 && (isAnyHandLeftToBeat(position) || places.some(dependsOnIt));
}

function outcomeOf(hand: Hand, place: Place, dealer: readonly Card[]): Outcome {
  if (hand.surrendered) return 'surrender';
  if (isBust(hand.cards)) return 'bust';
  if (isTwoCard21(dealer)) return isBlackjack(hand, place) ? 'push' : 'lose';
  if (isBlackjack(hand, place)) return 'blackjack';
  if (isBust(dealer)) return 'win';
  const lead = count(hand.cards).total - count(dealer).total;
  if (lead === 0) return 'push';
  return lead > 0 ? 'win' : 'lose';
}

function netOf(outcome: Outcome, bet: Tenths, rules: TableRules): Tenths {
  const odds: Record<Outcome, number> = {
    blackjack: BLACKJACK_ODDS[rules.blackjackPays],
    win: 1,
    push: 0,
    surrender: -SURRENDER_LOSS,
    lose: -1,
    bust: -1,
  };
  // A bet is whole chips, so the result is whole tenths but for the binary form of 1.2.
  return Math.round(bet * odds[outcome]);
}

export function insuranceNet({ insurance }: Place, dealer: readonly Card[]): Tenths {
  if (!insurance) return 0;
  return isTwoCard21(dealer) ? INSURANCE_ODDS * insurance : -insurance;
}

function settlePlace(place: Place, { dealer, rules }: Position): Place {
  let chips = place.chips + (place.insurance ?? 0) + insuranceNet(place, dealer);
  const hands = place.hands.map((hand): Hand => {
    const outcome = outcomeOf(hand, place, dealer);
    const net = netOf(outcome, hand.bet, rules);
    chips += hand.bet + net;
    return { ...hand, result: { outcome, net } };
  });
  return { ...place, chips, hands };
}

export function settle(position: Position): Position {
  return { ...position, places: position.places.map((place) => settlePlace(place, position)) };
}

/** A round that is never settled costs nobody their stakes. */
function chipsWithStakes({ chips, hands, insurance }: Place): Tenths {
  const open = hands.filter(({ result }) => !result);
  return open.reduce(
    (sum, { bet }) => sum + bet,
    open.length > 0 ? chips + (insurance ?? 0) : chips,
  );
}

/** A player alone has only the dealer to beat, so there is a winner only among several. */
export function standingOf({ places, ending }: Position): Output {
  const scores = places.map((place) => toChips(chipsWithStakes(place)));
  const most = Math.max(...scores);
  const isAhead = scores.length > 1 && scores.indexOf(most) === scores.lastIndexOf(most);
  return { scores, winner: ending && isAhead ? scores.indexOf(most) : null };
}
