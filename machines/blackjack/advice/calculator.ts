import { BLACKJACK, SOFT_BONUS, countPips } from '../hand.ts';
import { BLACKJACK_ODDS, SURRENDER_LOSS } from '../settlement.ts';
import type { TableRules } from '../setup.ts';
import { Dealer } from './dealer.ts';
import { ACE, Shoe } from './shoe.ts';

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

/** A split that trails another option by more than this is not rescued by splitting again. */
const RESPLIT_GAIN = 0.02;

/**
 * Exact worths of a hand's options against one up card, per unit bet.
 *
 * Every worth is multiplied by the chance that the dealer has no blackjack. That lets the hole
 * card be drawn last, and takes in how the dealer's check shifts the odds of the player's draws.
 */
export class Calculator {
  readonly #shoe: Shoe;
  readonly #rules: TableRules;
  readonly #dealer: Dealer;
  /** By holding, then by the cards that are out. */
  readonly #bestWorths = new Map<number, Map<number, number>>();

  constructor(shoe: Shoe, upCard: number, rules: TableRules) {
    this.#shoe = shoe;
    this.#rules = rules;
    this.#dealer = new Dealer(upCard, rules.dealerHitsSoft17);
  }

  chanceOfNoBlackjack(): number {
    return this.#dealer.chanceOfNoBlackjack(this.#shoe);
  }

  stand({ pips, hasAce }: Holding): number {
    if (pips > BLACKJACK) return -this.chanceOfNoBlackjack();
    return this.#dealer.worthOfStanding(countPips(pips, hasAce).total, this.#shoe);
  }

  hit(holding: Holding): number {
    return this.#shoe.expect((value) => this.#hitOrStand(plus(holding, value)));
  }

  double(holding: Holding): number {
    return 2 * this.#shoe.expect((value) => this.stand(plus(holding, value)));
  }

  surrender(): number {
    return -SURRENDER_LOSS * this.chanceOfNoBlackjack();
  }

  /** Splits a pair, and again whenever it may, into at most `maxHands` hands. */
  split(value: number, maxHands: number): number {
    const mostHands = value === ACE ? 2 : maxHands;
    const anySecond = (): number => this.#shoe.expect((next) => this.#splitHand(value, next));
    const otherSecond = (): number =>
      this.#shoe.expect((next) => (next === value ? 0 : this.#splitHand(value, next)));

    // Walks the sequences of second cards: each pairs again or is some other card.
    // Cards are exchangeable, so a hand's worth depends only on how many of each kind there are.
    const walk = (pairs: number, others: number): number => {
      const hands = 2 + pairs;
      if (hands < mostHands && others < hands) {
        return walk(pairs + 1, others) + walk(pairs, others + 1);
      }
      const finished = others > 0 ? this.#given(value, pairs, others - 1, otherSecond) : 0;
      const waiting = others < hands ? this.#given(value, pairs, others, anySecond) : 0;
      return others * finished + (hands - others) * waiting;
    };
    return walk(0, 0);
  }

  /** The worth of a whole deal under best play, the dealer's blackjack included. */
  deal(first: number, second: number): number {
    const holding = holdingOf([first, second]);
    const noBlackjack = this.chanceOfNoBlackjack();
    if (countPips(holding.pips, holding.hasAce).total === BLACKJACK) {
      return noBlackjack * BLACKJACK_ODDS[this.#rules.blackjackPays];
    }
    const { maxHands, surrender } = this.#rules;
    const options = [this.#hitOrStand(holding), this.double(holding)];
    if (surrender) options.push(this.surrender());
    const maySplit = first === second && maxHands > 1;
    if (maySplit && this.split(first, 2) + RESPLIT_GAIN > Math.max(...options)) {
      options.push(this.split(first, maxHands));
    }
    return Math.max(...options) - (1 - noBlackjack);
  }

  /** `worth` times the chance that `pairs` cards are `value` and `others` cards are not. */
  #given(value: number, pairs: number, others: number, worth: () => number): number {
    if (pairs > 0) {
      return this.#shoe.ifDrawn(value, () => this.#given(value, pairs - 1, others, worth));
    }
    if (others === 0) return worth();
    // "Not this value" is "any card" less "this value", and an unseen card changes no odds.
    return this.#given(value, 0, others - 1, worth) - this.#given(value, 1, others - 1, worth);
  }

  #splitHand(first: number, second: number): number {
    const holding = holdingOf([first, second]);
    if (first === ACE) return this.stand(holding);
    const played = this.#hitOrStand(holding);
    const is21 = countPips(holding.pips, holding.hasAce).total === BLACKJACK;
    return this.#rules.doubleAfterSplit && !is21 ? Math.max(played, this.double(holding)) : played;
  }

  /** As if every card that does not bust the hand won it. */
  #mostAHitCanGive({ pips }: Holding): number {
    return this.#shoe.expect(
      (value) => (pips + value > BLACKJACK ? -1 : 1) * this.chanceOfNoBlackjack(),
    );
  }

  #hitOrStand(holding: Holding): number {
    const { total } = countPips(holding.pips, holding.hasAce);
    if (total >= BLACKJACK) return this.stand(holding);

    const holdingKey = holding.hasAce ? -holding.pips : holding.pips;
    const byShoe = this.#bestWorths.get(holdingKey) ?? new Map<number, number>();
    const known = byShoe.get(this.#shoe.key);
    if (known !== undefined) return known;

    const stand = total <= SAFE_TOTAL ? -Infinity : this.stand(holding);
    const worth =
      stand >= this.#mostAHitCanGive(holding) ? stand : Math.max(stand, this.hit(holding));
    this.#bestWorths.set(holdingKey, byShoe.set(this.#shoe.key, worth));
    return worth;
  }
}

/** What a bet returns on average under best play, for a player alone at a fresh shoe. */
export function edge(rules: TableRules): number {
  return new Shoe(rules.decks, []).expect((upCard) => {
    const shoe = new Shoe(rules.decks, [upCard]);
    const calculator = new Calculator(shoe, upCard, rules);
    return shoe.expect((first) => shoe.expect((second) => calculator.deal(first, second)));
  });
}
