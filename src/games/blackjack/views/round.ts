import type { Card, Seat } from 'spieltisch/core';
import { toChips, toTenths } from '../../../../machines/blackjack/chips.ts';
import type { Action, Entry, Settled } from '../../../../machines/blackjack/log.ts';

/** What a round has been for one player. */
export interface PlayerRound {
  readonly seat: Seat;
  bet?: number;
  isInsured?: boolean;
  /** After a split, only the pair. */
  readonly cards: Card[];
  readonly actions: Action[];
  net?: number;
}

export interface Round {
  number?: number;
  readonly dealer: Card[];
  readonly players: Map<Seat, PlayerRound>;
  /** Who has done something last. */
  latest: Seat | 'dealer' | 'all';
}

/** What a seat has won or lost in a round, in chips. */
export function netOf({ hands, insurance }: Settled): number {
  return toChips(hands.reduce((sum, { net }) => sum + toTenths(net), toTenths(insurance)));
}

/** Gathers the entries of a round by player. */
export function roundOf(entries: readonly Entry[]): Round {
  const round: Round = { dealer: [], players: new Map(), latest: 'dealer' };
  function playerAt(seat: Seat): PlayerRound {
    const player = round.players.get(seat) ?? { seat, cards: [], actions: [] };
    round.players.set(seat, player);
    round.latest = seat;
    return player;
  }

  for (const entry of entries) {
    if (entry.type === 'roundOpened') round.number = entry.round;
    if (entry.type === 'bet') playerAt(entry.seat).bet = entry.chips;
    if (entry.type === 'insured') playerAt(entry.seat).isInsured = true;
    if (entry.type === 'acted') playerAt(entry.seat).actions.push(entry.action);
    if (entry.type === 'drew') {
      const { cards, actions } = playerAt(entry.seat);
      if (!actions.includes('split')) cards.push(entry.card);
    }
    if (entry.type === 'dealt') {
      for (const { seat, cards } of entry.hands) playerAt(seat).cards.push(...cards);
      round.dealer.push(entry.upCard);
      round.latest = 'dealer';
    }
    if (entry.type === 'holeShown' || entry.type === 'dealerDrew') {
      round.dealer.push(entry.card);
      round.latest = 'dealer';
    }
    if (entry.type === 'settled') {
      for (const place of entry.places) playerAt(place.seat).net = netOf(place);
      round.latest = 'all';
    }
  }
  return round;
}
