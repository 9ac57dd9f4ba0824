import { BLACKJACK, SOFT_BONUS, countPips, isDoubledOn } from '../hand.ts';
import { INSURANCE_ODDS, SURRENDER_LOSS } from '../settlement.ts';
import type { TableRules } from '../setup.ts';
import { Dealer, MAX_CARDS } from './dealer.ts';
import { ACE, TEN, type Shoe } from './shoe.ts';

/** A hand as far as the odds care. `pips` counts every ace as 1. */
export interface Holding {
  readonly pips: number;
  readonly hasAce: boolean;
}

export function holdingOf(values: readonly number[]): Holding {
  return { pips: values.reduce((sum, value) => sum + value, 0), hasAce: values.includes(ACE) };
}

function plus({ pips, hasAce }: Holding, value: number): Holding {
  return { pips: pips + value, hasAce: hasAce || value === ACE };
}

/** Up to this total no card can bust a hand, so standing is never better than hitting. */
const SAFE_TOTAL = BLACKJACK - SOFT_BONUS;

/** The stake for insurance, as a share of the bet. */
const PREMIUM = 0.5;

export function worthOfInsurance(shoe: Shoe): number {
  const ten = shoe.chanceOf(TEN);
  return PREMIUM * (INSURANCE_ODDS * ten - (1 - ten));
}

/**
 * Exact worths of a hand's options against one up card, per unit bet.
 *
 * Where the dealer checks for blackjack, every worth is multiplied by the chance that the hand is
 * played at all. That lets the hole card be drawn last, and takes in how the check shifts the odds
 * of the player's draws.
 */
export class Calculator {
  readonly #rules: TableRules;
  readonly #dealer: Dealer;

  constructor(upCard: number, rules: TableRules) {
    this.#rules = rules;
    this.#dealer = new Dealer(upCard, rules.dealerHitsSoft17);
  }

  chanceOfBlackjack(shoe: Shoe): number {
    return this.#dealer.chanceOfBlackjack(shoe);
  }

  chanceOfPlaying(shoe: Shoe): number {
    return this.#rules.holeCard ? 1 - this.chanceOfBlackjack(shoe) : 1;
  }

  stand({ pips, hasAce }: Holding, shoe: Shoe): number {
    const lostToBlackjack = this.#rules.holeCard ? 0 : this.chanceOfBlackjack(shoe);
    return this.#dealer.worthOfStanding(countPips(pips, hasAce).total, shoe) - lostToBlackjack;
  }

  hit(holding: Holding, shoe: Shoe): number {
    const unbust = shoe.expect(
      (value, rest) => this.#hitOrStand(plus(holding, value), rest),
      BLACKJACK - holding.pips,
    );
    return unbust - this.#chanceOfBust(holding, shoe);
  }

  double(holding: Holding, shoe: Shoe): number {
    const unbust = shoe.expect(
      (value, rest) => this.stand(plus(holding, value), rest),
      BLACKJACK - holding.pips,
    );
    return 2 * (unbust - this.#chanceOfBust(holding, shoe));
  }

  surrender(shoe: Shoe): number {
    return -SURRENDER_LOSS * this.chanceOfPlaying(shoe);
  }

  mayDouble({ pips, hasAce }: Holding): boolean {
    return isDoubledOn(countPips(pips, hasAce), this.#rules.doubleOn);
  }

  /** Splits a pair, and again whenever it may, into at most `maxHands` hands. */
  split(value: number, maxHands: number, shoe: Shoe): number {
    const mostHands = value === ACE ? 2 : maxHands;
    const bySecond = new Map<Shoe, { any: number; other: number }>();
    const worthsFrom = (from: Shoe): { any: number; other: number } => {
      const other = from.expect((next, rest) =>
        next === value ? 0 : this.#splitHand(value, next, rest),
      );
      const paired =
        from.chanceOf(value) &&
        from.chanceOf(value) * this.#splitHand(value, value, from.without(value));
      bySecond.set(from, { any: other + paired, other });
      return { any: other + paired, other };
    };

    /** A hand's worth by its second card, times the chance that `pairs` cards are `value` and `others` are not. */
    const given = (pairs: number, others: number, second: 'any' | 'other', from = shoe): number => {
      if (pairs > 0) {
        const chance = from.chanceOf(value);
        return chance && chance * given(pairs - 1, others, second, from.without(value));
      }
      if (others === 0) return (bySecond.get(from) ?? worthsFrom(from))[second];
      // "Not this value" is "any card" less "this value", and an unseen card changes no odds.
      return given(0, others - 1, second, from) - given(1, others - 1, second, from);
    };

    // Walks the sequences of second cards: each pairs again or is some other card.
    // Cards are exchangeable, so a hand's worth depends only on how many of each kind there are.
    const walk = (pairs: number, others: number): number => {
      const hands = 2 + pairs;
      if (hands < mostHands && others < hands) {
        return walk(pairs + 1, others) + walk(pairs, others + 1);
      }
      const finished = others > 0 ? given(pairs, others - 1, 'other') : 0;
      const waiting = others < hands ? given(pairs, others, 'any') : 0;
      return others * finished + (hands - others) * waiting;
    };
    return walk(0, 0);
  }

  #splitHand(first: number, second: number, shoe: Shoe): number {
    const holding = holdingOf([first, second]);
    if (first === ACE) return this.stand(holding, shoe);
    const played = this.#hitOrStand(holding, shoe);
    const is21 = countPips(holding.pips, holding.hasAce).total === BLACKJACK;
    const mayDouble = this.#rules.doubleAfterSplit && !is21 && this.mayDouble(holding);
    return mayDouble ? Math.max(played, this.double(holding, shoe)) : played;
  }

  /** That the hand is played, and that its next card busts it. */
  #chanceOfBust({ pips }: Holding, shoe: Shoe): number {
    const highest = BLACKJACK - pips;
    const unplayed = this.#rules.holeCard ? this.#dealer.chanceOfBlackjackAfter(highest, shoe) : 0;
    return shoe.copiesAbove(highest) / Math.max(1, shoe.size) - unplayed;
  }

  #ifEveryUnbustHitWon(holding: Holding, shoe: Shoe): number {
    return this.chanceOfPlaying(shoe) - 2 * this.#chanceOfBust(holding, shoe);
  }

  /**
   * An upper bound that needs no other shoe. A card less changes the dealer's hand only if the dealer
   * would have drawn it, and then turns a win into a loss at most.
   */
  #mostAHitCanGive(holding: Holding, shoe: Shoe): number {
    const mostShift = (2 * MAX_CARDS) / shoe.size;
    let most = -this.#chanceOfBust(holding, shoe);
    for (let value = ACE; value <= Math.min(TEN, BLACKJACK - holding.pips); value++) {
      const next = plus(holding, value);
      most +=
        shoe.chanceOf(value) *
        (Math.max(this.stand(next, shoe), this.#ifEveryUnbustHitWon(next, shoe)) + mostShift);
    }
    return most;
  }

  #hitOrStand(holding: Holding, shoe: Shoe): number {
    const { total, soft } = countPips(holding.pips, holding.hasAce);
    if (total === BLACKJACK) return this.stand(holding, shoe);
    const hand = soft ? -total : total;
    const { notes } = shoe;
    if (notes.calculator === this && notes.hand === hand) return notes.worth;

    const stand = total <= SAFE_TOTAL ? -Infinity : this.stand(holding, shoe);
    const mayHitWin =
      stand < this.#ifEveryUnbustHitWon(holding, shoe) &&
      (total <= SAFE_TOTAL || stand < this.#mostAHitCanGive(holding, shoe));
    const worth = mayHitWin ? Math.max(stand, this.hit(holding, shoe)) : stand;
    notes.calculator = this;
    notes.hand = hand;
    notes.worth = worth;
    return worth;
  }
}
