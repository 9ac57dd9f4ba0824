import { required, seedRandom, type Card, type Random, type Seat } from 'spieltisch/core';
import { toTenths, type Tenths } from './chips.ts';
import { DEFAULT_RULES, inForce, type Setup, type TableRules } from './setup.ts';

export type Ending = 'quit' | 'noPlayersLeft';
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
  readonly isSittingOut: boolean;
  /** Whether the player has asked for another round. */
  readonly playsOn: boolean;
  readonly lastBet: Tenths;
  /** Null until the player has been asked. */
  readonly insurance: Tenths | null;
  /** More than one after a split. */
  readonly hands: readonly Hand[];
}

interface DealersHand {
  /** The up card, the hole card, and what the dealer drew. */
  readonly dealer: readonly Card[];
  readonly isHoleShown: boolean;
  /** The hole card's place in the shoe, unless it came from an earlier one. */
  readonly holeAt: number | null;
}

interface Shoe {
  /** From the top. The first `dealt` of them have left it since the shuffle. */
  readonly shoe: readonly Card[];
  readonly dealt: number;
  /** Whether the shoe ran out in this round and is now a fresh deck. */
  readonly isRefilled: boolean;
  /** Cards that the setup wants on top of the next shoe. */
  readonly stacked: readonly Card[];
  readonly random: Random;
}

/** The whole table, hidden cards included. This is the chart's context. */
export interface Position extends DealersHand, Shoe {
  readonly rules: TableRules;
  /** All bet at once, each says whether they play on, and people may sit out or walk away. */
  readonly isOpenTable: boolean;
  readonly round: number;
  readonly places: readonly Place[];
  /** Whose decision or hand is up. */
  readonly seat: Seat;
  readonly hand: number;
  readonly ending: Ending | null;
}

export const EMPTY_TABLE: Position = {
  rules: DEFAULT_RULES,
  isOpenTable: false,
  round: 1,
  places: [],
  seat: 0,
  hand: 0,
  dealer: [],
  isHoleShown: false,
  holeAt: null,
  shoe: [],
  dealt: 0,
  isRefilled: false,
  stacked: [],
  random: [],
  ending: null,
};

export function seatPlayers(
  seed: string,
  { players, rules, cards = [], online = false }: Setup,
): Position {
  const places = players.map((player): Place => ({
    isComputer: player.bot !== undefined,
    chips: toTenths(player.chips),
    hasLeft: false,
    isSittingOut: false,
    playsOn: false,
    lastBet: 0,
    insurance: null,
    hands: [],
  }));
  const isOpenTable = online && places.some(({ isComputer }) => !isComputer);
  return {
    ...EMPTY_TABLE,
    rules: inForce(rules),
    isOpenTable,
    places,
    stacked: cards,
    random: seedRandom(seed),
  };
}

export function clearTable(position: Position): Position {
  const { rules, isOpenTable, round, random, shoe, dealt, isRefilled } = position;
  const places = position.places.map((place) => ({
    ...place,
    playsOn: false,
    insurance: null,
    hands: [],
  }));
  const goesOn = rules.penetration > 0 && !isRefilled;
  return {
    ...EMPTY_TABLE,
    rules,
    isOpenTable,
    round: round + 1,
    places,
    random,
    ...(goesOn && { shoe, dealt }),
  };
}

export function activePlace(position: Position): Place {
  return required(position.places[position.seat], 'an active place');
}

export function activeHand(position: Position): Hand {
  return required(activePlace(position).hands[position.hand], 'an active hand');
}

export function changePlace(
  position: Position,
  change: Partial<Place>,
  seat = position.seat,
): Position {
  const place = { ...required(position.places[seat], 'a place'), ...change };
  return { ...position, places: position.places.with(seat, place) };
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
