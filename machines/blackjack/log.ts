import { required, type Card, type Seat } from 'spieltisch/core';
import { toChips } from './chips.ts';
import { count } from './hand.ts';
import { activeHand, activePlace, type Ending, type Outcome, type Position } from './position.ts';
import { insuranceNet } from './settlement.ts';

/** What a player can do, or have happen, that needs no card to tell. */
export type Action =
  | 'left'
  | 'satOut'
  | 'satIn'
  | 'declined'
  | 'stood'
  | 'doubled'
  | 'split'
  | 'surrendered'
  | 'bust';

export interface Settled {
  readonly seat: Seat;
  readonly hands: readonly { readonly outcome: Outcome; readonly net: number }[];
  readonly insurance: number;
  readonly chips: number;
}

/** Why no player is left. */
export type Gone = 'left' | 'out' | 'leftOrOut';

/** Amounts are in chips. The hole card first appears in `holeShown`. */
export type Entry =
  | { readonly type: 'roundOpened'; readonly round: number }
  | { readonly type: 'bet' | 'insured'; readonly seat: Seat; readonly chips: number }
  | {
      readonly type: 'dealt';
      readonly hands: readonly { readonly seat: Seat; readonly cards: readonly Card[] }[];
      readonly upCard: Card;
    }
  | { readonly type: 'acted'; readonly action: Action; readonly seat: Seat; readonly total: number }
  | { readonly type: 'drew'; readonly seat: Seat; readonly card: Card; readonly total: number }
  | { readonly type: 'holeShown' | 'dealerDrew'; readonly card: Card; readonly total: number }
  | { readonly type: 'dealerHasBlackjack' | 'dealerHasNoBlackjack' | 'freshDeck' | 'shuffled' }
  | { readonly type: 'dealerDone'; readonly total: number }
  | { readonly type: 'settled'; readonly round: number; readonly places: readonly Settled[] }
  | { readonly type: 'ended'; readonly ending: Ending; readonly gone?: Gone };

// Each function takes the position just after the action that it reports.

export function bet(position: Position): Entry {
  return { type: 'bet', seat: position.seat, chips: toChips(activePlace(position).lastBet) };
}

export function insured(position: Position): Entry {
  const chips = toChips(activePlace(position).insurance ?? 0);
  return { type: 'insured', seat: position.seat, chips };
}

export function dealt({ places, dealer }: Position): Entry {
  const hands = places.flatMap((place, seat) => place.hands.map(({ cards }) => ({ seat, cards })));
  return { type: 'dealt', hands, upCard: required(dealer[0], 'an up card') };
}

export function acted(position: Position, action: Action, seat = position.seat): Entry {
  const { total } = count(position.places[seat]?.hands[position.hand]?.cards ?? []);
  return { type: 'acted', action, seat, total };
}

export function drew(position: Position): Entry {
  const { cards } = activeHand(position);
  const card = required(cards.at(-1), 'a drawn card');
  return { type: 'drew', seat: position.seat, card, total: count(cards).total };
}

export function dealerCard({ dealer }: Position, type: 'holeShown' | 'dealerDrew'): Entry {
  return { type, card: required(dealer.at(-1), 'a dealer card'), total: count(dealer).total };
}

export function dealerDone({ dealer }: Position): Entry {
  return { type: 'dealerDone', total: count(dealer).total };
}

export function settled({ round, places, dealer }: Position): Entry {
  const results = places.map((place, seat): Settled => ({
    seat,
    hands: place.hands.map(({ result }) => {
      const { outcome, net } = required(result, 'a settled hand');
      return { outcome, net: toChips(net) };
    }),
    insurance: toChips(insuranceNet(place, dealer)),
    chips: toChips(place.chips),
  }));
  return { type: 'settled', round, places: results.filter(({ hands }) => hands.length > 0) };
}

export function ended({ ending, places }: Position): Entry {
  const leavers = places.filter(({ hasLeft }) => hasLeft).length;
  if (ending !== 'noPlayersLeft') return { type: 'ended', ending: required(ending, 'an ending') };
  if (leavers === 0) return { type: 'ended', ending, gone: 'out' };
  return { type: 'ended', ending, gone: leavers === places.length ? 'left' : 'leftOrOut' };
}
