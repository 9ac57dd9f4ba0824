import { DECK, type Card, type Seat, type Viewer } from 'spieltisch/core';
import { isPlaying, sitsOut, yetToAnswer, yetToBet } from './attendance.ts';
import { toChips } from './chips.ts';
import { count, HOLE, isTwoCard21, runningCount, valueOf, VALUES, type Count } from './hand.ts';
import type { Snapshot } from './machine.ts';
import type { Ending, Hand, Outcome, Place, Position } from './position.ts';
import { insuranceNet, isBlackjack } from './settlement.ts';
import type { TableRules } from './setup.ts';
import { shownCards } from './shoe.ts';

const PHASES = [
  'betting',
  'dealing',
  'insurance',
  'playersHands',
  'dealersHand',
  'result',
] as const;

export type Phase = (typeof PHASES)[number];

export interface SeenHand extends Count {
  readonly cards: readonly Card[];
  readonly bet: number;
  readonly doubled: boolean;
  readonly surrendered: boolean;
  readonly blackjack: boolean;
  /** Only on a screen that has asked a server for a card. */
  readonly awaitsCard?: boolean;
  readonly result: { readonly outcome: Outcome; readonly net: number } | null;
}

export interface SeenSeat {
  /** Without the stakes on the table. */
  readonly chips: number;
  readonly hands: readonly SeenHand[];
  readonly insurance: number;
  /** What the insurance won or lost, once the round is settled. */
  readonly insuranceNet: number | null;
  readonly lastBet: number;
  readonly status: 'playing' | 'left' | 'out' | 'sittingOut';
  readonly computer: boolean;
}

/** The same for every seat. Amounts are in chips. */
export interface Observation {
  readonly rules: TableRules;
  readonly online: boolean;
  readonly round: number;
  /** Null before the start and after the end. */
  readonly phase: Phase | null;
  /** The hole card is null, and not counted, while it is hidden. */
  readonly dealer: Count & {
    readonly cards: readonly (Card | null)[];
    readonly blackjack: boolean;
  };
  readonly seats: readonly SeenSeat[];
  readonly active: { readonly seat: Seat; readonly hand: number } | null;
  /** At an open table, several bet or answer at once. */
  readonly deciding: readonly Seat[];
  /** At a table that does not shuffle every round: the cards in it, and the Hi-Lo count of those shown. */
  readonly shoe: { readonly left: number; readonly runningCount: number } | null;
  /** How many aces, twos and so on to tens were shown since the shuffle. */
  readonly shown: readonly number[];
  /** The cards shown since a fresh deck came in. Null while the round's shoe lasts. */
  readonly freshDeck: readonly Card[] | null;
  readonly ending: Ending | null;
}

function observeHand(hand: Hand, place: Place): SeenHand {
  const { cards, doubled, surrendered, result } = hand;
  return {
    cards,
    ...count(cards),
    bet: toChips(hand.bet),
    doubled,
    surrendered,
    blackjack: isBlackjack(hand, place),
    result: result && { outcome: result.outcome, net: toChips(result.net) },
  };
}

function statusOf(place: Place, position: Position): SeenSeat['status'] {
  if (place.hasLeft) return 'left';
  if (sitsOut(position, place)) return 'sittingOut';
  return isPlaying(place) || place.hands.length > 0 ? 'playing' : 'out';
}

function observeSeat(place: Place, position: Position): SeenSeat {
  return {
    chips: toChips(place.chips),
    hands: place.hands.map((hand) => observeHand(hand, place)),
    insurance: toChips(place.insurance ?? 0),
    insuranceNet: place.hands[0]?.result ? toChips(insuranceNet(place, position.dealer)) : null,
    lastBet: toChips(place.lastBet),
    status: statusOf(place, position),
    computer: place.isComputer,
  };
}

function observeDealer(
  { dealer, isHoleShown, rules }: Position,
  viewer: Viewer,
): Observation['dealer'] {
  const seesHole = isHoleShown || !rules.holeCard || viewer === 'omniscient';
  const cards = dealer.map((card, index) => (index === HOLE && !seesHole ? null : card));
  const shown = cards.filter((card) => card !== null);
  return { cards, ...count(shown), blackjack: isTwoCard21(shown) };
}

function phaseOf(snapshot: Snapshot): Phase | null {
  // These states are told as the phase that an onlooker would take them for.
  if (snapshot.matches({ round: 'checkingShoe' })) return 'betting';
  if (snapshot.matches({ round: 'checkingForBlackjack' })) return 'dealing';
  if (snapshot.matches({ round: 'settlement' })) return 'dealersHand';
  if (snapshot.matches({ round: { insurance: 'calling' } })) return 'dealing';
  if (snapshot.matches({ round: 'askingEach' })) return 'result';
  return PHASES.find((phase) => snapshot.matches({ round: phase })) ?? null;
}

export function deciding(snapshot: Snapshot): Seat[] {
  const { context } = snapshot;
  if (context.isOpenTable && snapshot.matches({ round: 'betting' })) return yetToBet(context);
  if (snapshot.matches({ round: 'askingEach' })) return yetToAnswer(context);
  return snapshot.matches('round') ? [context.seat] : [];
}

function observeShoe(position: Position): Pick<Observation, 'shoe' | 'shown' | 'freshDeck'> {
  const { rules, shoe, dealt, isRefilled } = position;
  const cards = shownCards(position);
  const shown = Array.from({ length: VALUES.T }, () => 0);
  for (const card of cards) shown[valueOf(card) - 1] = (shown[valueOf(card) - 1] ?? 0) + 1;
  const left = (shoe.length || rules.decks * DECK.length) - dealt;
  return {
    shoe: rules.penetration > 0 ? { left, runningCount: runningCount(cards) } : null,
    shown,
    freshDeck: isRefilled ? cards : null,
  };
}

function observeAnew(snapshot: Snapshot, viewer: Viewer): Observation {
  const position = snapshot.context;
  const phase = phaseOf(snapshot);
  const isSeatUp = phase === 'betting' || phase === 'insurance' || phase === 'playersHands';
  return {
    rules: position.rules,
    online: position.isOpenTable,
    round: position.round,
    phase,
    dealer: observeDealer(position, viewer),
    seats: position.places.map((place) => observeSeat(place, position)),
    active: isSeatUp ? { seat: position.seat, hand: position.hand } : null,
    deciding: deciding(snapshot),
    ...observeShoe(position),
    ending: position.ending,
  };
}

const publicViews = new WeakMap<Snapshot, Observation>();

/** A host asks once for each seat, and they all see the same. */
export function observe(snapshot: Snapshot, viewer: Viewer): Observation {
  if (viewer === 'omniscient') return observeAnew(snapshot, viewer);
  const seen = publicViews.get(snapshot) ?? observeAnew(snapshot, viewer);
  publicViews.set(snapshot, seen);
  return seen;
}

/** The hole card and the shoe, but for cards whose twin from another deck has been shown. */
export function hidden({ context }: Snapshot): Card[] {
  const { dealer, places, shoe, dealt, isHoleShown, rules } = context;
  const hole = rules.holeCard && !isHoleShown ? HOLE : undefined;
  const open = new Set([
    ...dealer.filter((_, index) => index !== hole),
    ...places.flatMap(({ hands }) => hands.flatMap(({ cards }) => cards)),
  ]);
  return [...new Set([...dealer, ...shoe.slice(dealt)])].filter((card) => !open.has(card));
}

export function activeHandOf({ seats, active }: Observation): SeenHand | undefined {
  return active ? seats[active.seat]?.hands[active.hand] : undefined;
}
