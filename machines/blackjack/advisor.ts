import { best, type Advice, type Advisor, type Question } from '../core/advisor.ts';
import { present } from '../core/result.ts';
import { Calculator, edge, holdingOf } from './advice/calculator.ts';
import { Shoe, TEN } from './advice/shoe.ts';
import { FLAT_BET } from './chips.ts';
import type { Blackjack } from './game.ts';
import { DEALER_STANDS_ON, valueOf } from './hand.ts';
import { formatMove, type Move } from './notation.ts';
import type { Observation, SeenHand } from './observation.ts';
import { INSURANCE_ODDS } from './settlement.ts';

/** With no person to say when to stop, computer players stop after this many rounds. */
const ROUNDS_AMONG_COMPUTERS = 20;

/** With fewer pips than this in the shoe, a hand and the dealer together could empty it. */
const PIPS_FOR_A_HAND = 45;
/** The stake for insurance, as a share of the bet. */
const PREMIUM = 0.5;

/** What a casual player knows: the dealer often busts with these up cards. */
const WEAK_UP_CARDS = { from: 2, to: 6 };
const STAND_AGAINST_WEAK = 12;
const SOFT_STAND = 18;
const DOUBLE_TOTALS = { from: 10, to: 11 };

function unseenShoe({ rules, dealer, seats, freshDeck }: Observation): Shoe {
  const onTable = [...dealer.cards, ...seats.flatMap(({ hands }) => hands.flatMap((h) => h.cards))];
  const seen = (freshDeck ?? onTable).filter((card) => card !== null).map(valueOf);
  const decks = freshDeck ? 1 : rules.decks;
  const shoe = new Shoe(decks, seen);
  return shoe.pips < PIPS_FOR_A_HAND ? new Shoe(decks + 1, seen) : shoe;
}

function situation({ seen }: Question<Blackjack>): { hand: SeenHand; hands: number; up: number } {
  const active = present(seen.active, 'an active hand');
  const { hands } = present(seen.seats[active.seat], 'a seat');
  const up = valueOf(present(seen.dealer.cards[0], 'an up card'));
  return { hand: present(hands[active.hand], 'a hand'), hands: hands.length, up };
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
  const calculator = new Calculator(unseenShoe(seen), up, seen.rules);
  const worths: Partial<Record<Move['type'], () => number>> = {
    hit: () => calculator.hit(holding),
    stand: () => calculator.stand(holding),
    double: () => calculator.double(holding),
    split: () => calculator.split(holding.pips / 2, seen.rules.maxHands - hands + 1),
    surrender: () => calculator.surrender(),
  };
  const noBlackjack = calculator.chanceOfNoBlackjack();
  const worthOf = ({ type }: Move): number => present(worths[type], 'a hand move')() / noBlackjack;
  return rank(Object.fromEntries(legal.map((move) => [move.type, worthOf(move)])));
}

function adviseInsurance({ seen }: Question<Blackjack>): Advice {
  const ten = unseenShoe(seen).chanceOf(TEN);
  return rank({ decline: 0, insure: PREMIUM * (INSURANCE_ODDS * ten - (1 - ten)) });
}

const edges = new Map<string, number>();

function adviseBet({ seen, legal, purpose }: Question<Blackjack>): Advice {
  const bets = legal.filter((move) => move.type === 'bet' && move.chips <= FLAT_BET);
  const move = formatMove(present(bets.at(-1), 'an affordable bet'));
  if (purpose !== 'hint') return { move, values: {} };
  const key = JSON.stringify(seen.rules);
  const value = edges.get(key) ?? edge(seen.rules);
  edges.set(key, value);
  return { move, values: { [move]: value } };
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
export const advisor: Advisor<Blackjack> = {
  advise(question) {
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
  },
};
