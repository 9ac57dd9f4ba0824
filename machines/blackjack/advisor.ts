import { best, required, type Advice, type Advisor, type Question } from 'spieltisch/core';
import { Calculator, holdingOf, worthOfInsurance } from './advice/calculator.ts';
import { Shoe } from './advice/shoe.ts';
import { strategyFor } from './advice/strategy.ts';
import { FLAT_BET } from './chips.ts';
import { DEALER_STANDS_ON, valueOf } from './hand.ts';
import { formatMove, type Move } from './notation.ts';
import type { Observation, SeenHand } from './observation.ts';
import type { Blackjack } from './types.ts';

/** With no person to say when to stop, computer players stop after this many rounds. */
const ROUNDS_AMONG_COMPUTERS = 20;

/** With fewer pips than this in the shoe, a hand and the dealer together could empty it. */
const PIPS_FOR_A_HAND = 45;
/** The same before the deal. */
const PIPS_FOR_A_ROUND = 75;

/** What a casual player knows: the dealer often busts with these up cards. */
const WEAK_UP_CARDS = { from: 2, to: 6 };
const STAND_AGAINST_WEAK = 12;
const SOFT_STAND = 18;
const DOUBLE_TOTALS = { from: 10, to: 11 };

function unseenShoe({ rules, shown, freshDeck }: Observation, leastPips: number): Shoe {
  const decks = freshDeck ? 1 : rules.decks;
  const shoe = Shoe.of(decks, shown);
  return shoe.pips < leastPips ? Shoe.of(decks + 1, shown) : shoe;
}

function situation({ seen }: Question<Blackjack>): { hand: SeenHand; hands: number; up: number } {
  const active = required(seen.active, 'an active hand');
  const { hands } = required(seen.seats[active.seat], 'a seat');
  const up = valueOf(required(seen.dealer.cards[0], 'an up card'));
  return { hand: required(hands[active.hand], 'a hand'), hands: hands.length, up };
}

function rank(values: Record<string, number>): Advice {
  const [move] = best(Object.entries(values), ([, value]) => value);
  return { move, values };
}

function adviseHand(question: Question<Blackjack>): Advice {
  const { seen, legal } = question;
  const { hand, hands, up } = situation(question);
  const values = hand.cards.map(valueOf);
  const holding = holdingOf(values);
  const calculator = new Calculator(up, seen.rules);
  const shoe = unseenShoe(seen, PIPS_FOR_A_HAND);
  const worths: Partial<Record<Move['type'], () => number>> = {
    hit: () => calculator.hit(holding, shoe),
    stand: () => calculator.stand(holding, shoe),
    double: () => calculator.double(holding, shoe),
    split: () => calculator.split(holding.pips / 2, seen.rules.maxHands - hands + 1, shoe),
    surrender: () => calculator.surrender(shoe),
  };
  const played = calculator.chanceOfPlaying(shoe);
  const worthOf = ({ type }: Move): number => required(worths[type], 'a hand move')() / played;
  return rank(Object.fromEntries(legal.map((move) => [move.type, worthOf(move)])));
}

function adviseInsurance({ seen }: Question<Blackjack>): Advice {
  return rank({ decline: 0, insure: worthOfInsurance(unseenShoe(seen, 1)) });
}

/** Most tables start every round from the same shoe. */
let latestEdge: { readonly key: string; readonly value: number } | undefined;

function edgeAt(seen: Observation): number {
  const key = JSON.stringify([seen.rules, seen.shown]);
  if (latestEdge?.key !== key)
    latestEdge = { key, value: strategyFor(seen.rules, unseenShoe(seen, PIPS_FOR_A_ROUND)).edge };
  return latestEdge.value;
}

function adviseBet({ seen, legal, purpose }: Question<Blackjack>): Advice {
  const bets = legal.filter((move) => move.type === 'bet' && move.chips <= FLAT_BET);
  const move = formatMove(required(bets.at(-1), 'an affordable bet'));
  if (purpose !== 'hint') return { move, values: {} };
  return { move, values: { [move]: edgeAt(seen) } };
}

function isWithin(value: number, range: { from: number; to: number }): boolean {
  return value >= range.from && value <= range.to;
}

/** Easy copies the dealer. Medium also minds the up card and doubles on 10 and 11. */
function habit(question: Question<Blackjack>): Move['type'] {
  const { hand, up } = situation(question);
  if (question.purpose === 'easy') return hand.total < DEALER_STANDS_ON ? 'hit' : 'stand';
  const mayDouble = question.legal.some(({ type }) => type === 'double');
  const isDealerWeak = isWithin(up, WEAK_UP_CARDS);
  if (mayDouble && isDealerWeak && isWithin(hand.total, DOUBLE_TOTALS)) return 'double';
  const hardStand = isDealerWeak ? STAND_AGAINST_WEAK : DEALER_STANDS_ON;
  return hand.total < (hand.soft ? SOFT_STAND : hardStand) ? 'hit' : 'stand';
}

/** Values are expected winnings per unit of the hand's bet. */
export function advise(question: Question<Blackjack>): Advice {
  const { seen, purpose } = question;
  const playsByHabit = purpose === 'easy' || purpose === 'medium';
  if (seen.phase === 'betting') return adviseBet(question);
  if (seen.phase === 'insurance') {
    return playsByHabit ? { move: 'decline', values: {} } : adviseInsurance(question);
  }
  if (seen.phase === 'playersHands') {
    return playsByHabit ? { move: habit(question), values: {} } : adviseHand(question);
  }
  const isUnattended = seen.seats.every(({ computer }) => computer);
  const isEnough = isUnattended && seen.round >= ROUNDS_AMONG_COMPUTERS;
  return { move: isEnough ? 'quit' : 'again', values: {} };
}

const advisor: Advisor<Blackjack> = { advise };

export default advisor;
