import type { Card } from '../core/cards.ts';
import type { Seat } from '../core/game.ts';
import { seedRandom, type Random } from '../core/random.ts';
import { present } from '../core/result.ts';
import { toTenths, type Tenths } from './chips.ts';
import { DEFAULT_RULES, type Setup, type TableRules } from './setup.ts';

export type Outcome = 'blackjack' | 'win' | 'push' | 'lose' | 'bust' | 'surrender';

export interface Hand {
  readonly cards: readonly Card[];
  readonly bet: Tenths;
  readonly doubled: boolean;
  readonly surrendered: boolean;
  /** Set when the round is settled. `net` is what the hand won or, below zero, lost. */
  readonly result: { readonly outcome: Outcome; readonly net: Tenths } | null;
}

/** One player's part of the table. */
export interface Place {
  readonly isComputer: boolean;
  /** Without the stakes on the table. */
  readonly chips: Tenths;
  readonly hasLeft: boolean;
  readonly lastBet: Tenths;
  /** Null until the player has been asked. */
  readonly insurance: Tenths | null;
  /** More than one after a split. */
  readonly hands: readonly Hand[];
}

/** The whole table, hidden cards included. This is the chart's context. */
export interface Position {
  readonly rules: TableRules;
  readonly round: number;
  readonly places: readonly Place[];
  /** Whose decision or hand is up. */
  readonly seat: Seat;
  readonly hand: number;
  /** The up card, the hole card, and what the dealer drew. */
  readonly dealer: readonly Card[];
  readonly isHoleShown: boolean;
  /** From the top. The first `dealt` of them are on the table. */
  readonly shoe: readonly Card[];
  readonly dealt: number;
  /** Whether the shoe ran out in this round and is now a fresh deck. */
  readonly isRefilled: boolean;
  /** Cards that the setup wants on top of the next shoe. */
  readonly stacked: readonly Card[];
  readonly random: Random;
}

export const EMPTY_TABLE: Position = {
  rules: DEFAULT_RULES,
  round: 1,
  places: [],
  seat: 0,
  hand: 0,
  dealer: [],
  isHoleShown: false,
  shoe: [],
  dealt: 0,
  isRefilled: false,
  stacked: [],
  random: [],
};

export function seatPlayers(seed: string, { players, rules, cards = [] }: Setup): Position {
  const places = players.map((player): Place => ({
    isComputer: player.bot !== undefined,
    chips: toTenths(player.chips),
    hasLeft: false,
    lastBet: 0,
    insurance: null,
    hands: [],
  }));
  return { ...EMPTY_TABLE, rules, places, stacked: cards, random: seedRandom(seed) };
}

export function clearTable({ rules, round, places, random }: Position): Position {
  const cleared = places.map((place) => ({ ...place, insurance: null, hands: [] }));
  return { ...EMPTY_TABLE, rules, round: round + 1, places: cleared, random };
}

export function activePlace(position: Position): Place {
  return present(position.places[position.seat], 'an active place');
}

export function activeHand(position: Position): Hand {
  return present(activePlace(position).hands[position.hand], 'an active hand');
}

export function changePlace(position: Position, change: Partial<Place>): Position {
  const place = { ...activePlace(position), ...change };
  return { ...position, places: position.places.with(position.seat, place) };
}

export function changeHand(position: Position, change: Partial<Hand>): Position {
  const hand = { ...activeHand(position), ...change };
  return changePlace(position, { hands: activePlace(position).hands.with(position.hand, hand) });
}

/** Moves chips from the active player's stack onto the table. */
export function stake(position: Position, amount: Tenths): Position {
  return changePlace(position, { chips: activePlace(position).chips - amount });
}

export function newHand(cards: readonly Card[], bet: Tenths): Hand {
  return { cards, bet, doubled: false, surrendered: false, result: null };
}
