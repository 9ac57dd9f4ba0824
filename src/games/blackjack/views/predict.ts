import type { Sent } from 'spieltisch/react';
import { toChips, toTenths } from '../../../../machines/blackjack/chips.ts';
import { count } from '../../../../machines/blackjack/hand.ts';
import { parseMove, type Move } from '../../../../machines/blackjack/notation.ts';
import type { Observation, SeenSeat } from '../../../../machines/blackjack/observation.ts';
import type { Blackjack } from '../../../../machines/blackjack/types.ts';

const NO_CARDS = { cards: [], ...count([]), doubled: false, surrendered: false, blackjack: false };

function paying(place: SeenSeat, chips: number): SeenSeat {
  return { ...place, chips: toChips(toTenths(place.chips) - toTenths(chips)) };
}

function placeAfter(place: SeenSeat, move: Move, index: number): SeenSeat {
  if (move.type === 'bet') {
    const hands = [{ ...NO_CARDS, bet: move.chips, result: null }];
    return { ...paying(place, move.chips), hands };
  }
  const hand = place.hands[index];
  if (!hand) return place;
  switch (move.type) {
    case 'hit':
      return { ...place, hands: place.hands.with(index, { ...hand, awaitsCard: true }) };
    case 'double': {
      const doubled = { ...hand, bet: 2 * hand.bet, awaitsCard: true };
      return { ...paying(place, hand.bet), hands: place.hands.with(index, doubled) };
    }
    case 'split': {
      const halves = hand.cards.map((card) => ({ ...hand, cards: [card], ...count([card]) }));
      return { ...paying(place, hand.bet), hands: place.hands.toSpliced(index, 1, ...halves) };
    }
    case 'insure':
      return { ...paying(place, hand.bet / 2), insurance: hand.bet / 2 };
    default:
      return place;
  }
}

/** Chips move at once, and a card that was asked for comes face down. */
export function predict(seen: Observation, { action, seat, legal }: Sent<Blackjack>): Observation {
  const read = parseMove(action, true);
  const place = seen.seats[seat];
  if (!read.ok || !place || !legal.some(({ type }) => type === read.value.type)) return seen;
  const move = read.value;
  if (move.type === 'bet' && (move.chips < 1 || move.chips > place.chips)) return seen;
  return {
    ...seen,
    seats: seen.seats.with(seat, placeAfter(place, move, seen.active?.hand ?? 0)),
    deciding: seen.deciding.filter((each) => each !== seat),
  };
}
