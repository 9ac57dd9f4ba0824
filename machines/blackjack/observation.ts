import type { Card } from '../core/cards.ts';
import type { Seat, Viewer } from '../core/game.ts';
import { toChips } from './chips.ts';
import { count, isTwoCard21, type Count } from './hand.ts';
import { ENDINGS, type Ending } from './log.ts';
import type { Snapshot } from './machine.ts';
import type { Hand, Outcome, Place, Position } from './position.ts';
import { isPlaying } from './rules.ts';
import { insuranceNet, isBlackjack } from './settlement.ts';
import type { TableRules } from './setup.ts';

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
  readonly status: 'playing' | 'left' | 'out';
  readonly computer: boolean;
}

/** The same for every seat. Amounts are in chips. */
export interface Observation {
  readonly rules: TableRules;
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
  /** The cards dealt since a fresh deck came in. Null while the round's shoe lasts. */
  readonly freshDeck: readonly Card[] | null;
  readonly ending: Ending | null;
}

/** The hole card's place among the dealer's cards. */
export const HOLE = 1;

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

function statusOf(place: Place): SeenSeat['status'] {
  if (place.hasLeft) return 'left';
  return isPlaying(place) || place.hands.length > 0 ? 'playing' : 'out';
}

function observeSeat(place: Place, { dealer }: Position): SeenSeat {
  return {
    chips: toChips(place.chips),
    hands: place.hands.map((hand) => observeHand(hand, place)),
    insurance: toChips(place.insurance ?? 0),
    insuranceNet: place.hands[0]?.result ? toChips(insuranceNet(place, dealer)) : null,
    lastBet: toChips(place.lastBet),
    status: statusOf(place),
    computer: place.isComputer,
  };
}

function observeDealer({ dealer, isHoleShown }: Position, viewer: Viewer): Observation['dealer'] {
  const seesHole = isHoleShown || viewer === 'omniscient';
  const cards = dealer.map((card, index) => (index === HOLE && !seesHole ? null : card));
  const shown = cards.filter((card) => card !== null);
  return { cards, ...count(shown), blackjack: isTwoCard21(shown) };
}

function phaseOf(snapshot: Snapshot): Phase | null {
  // The two passing states are told as the phase that an onlooker would take them for.
  if (snapshot.matches({ round: 'checkingForBlackjack' })) return 'dealing';
  if (snapshot.matches({ round: 'settlement' })) return 'dealersHand';
  if (snapshot.matches({ round: { insurance: 'calling' } })) return 'dealing';
  return PHASES.find((phase) => snapshot.matches({ round: phase })) ?? null;
}

export function observe(snapshot: Snapshot, viewer: Viewer): Observation {
  const position = snapshot.context;
  const phase = phaseOf(snapshot);
  const isSeatUp = phase === 'betting' || phase === 'insurance' || phase === 'playersHands';
  return {
    rules: position.rules,
    round: position.round,
    phase,
    dealer: observeDealer(position, viewer),
    seats: position.places.map((place) => observeSeat(place, position)),
    active: isSeatUp ? { seat: position.seat, hand: position.hand } : null,
    freshDeck: position.isRefilled ? position.shoe.slice(0, position.dealt) : null,
    ending: ENDINGS.find((ending) => snapshot.matches({ over: ending })) ?? null,
  };
}
