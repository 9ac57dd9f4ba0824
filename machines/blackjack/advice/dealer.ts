import { BLACKJACK, DEALER_STANDS_ON, countPips, dealerHits } from '../hand.ts';
import { ACE, CARD_VALUES, TEN, type Shoe } from './shoe.ts';

/** One set of cards with which the dealer can finish, in however many orders. */
interface Finish {
  /** One cell of the table of ways for each value drawn. */
  readonly cells: readonly number[];
  readonly length: number;
  readonly outcome: number;
  orders: number;
}

/** Outcomes are indexed by the total less 17. Bust comes after 21. */
const BUST = BLACKJACK - DEALER_STANDS_ON + 1;

/** More cards than a dealer ever draws. */
const ROW_LENGTH = 14;

/** Row `value` holds the ways to draw 0, 1, 2… cards of that value; row 0, of any value. */
const ways = new Float64Array((TEN + 1) * ROW_LENGTH);

function fillRow(row: number, available: number): void {
  let product = 1;
  for (let taken = 0; taken < ROW_LENGTH; taken++) {
    ways[row * ROW_LENGTH + taken] = product;
    product *= Math.max(available - taken, 0);
  }
}

function cellsOf(cards: readonly number[]): number[] {
  const copiesOf = (value: number): number => cards.filter((card) => card === value).length;
  return [...new Set(cards)].map((value) => value * ROW_LENGTH + copiesOf(value));
}

/** The hole card that would make a blackjack with this up card. */
function blackjackPartner(upCard: number): number | undefined {
  if (upCard === ACE) return TEN;
  return upCard === TEN ? ACE : undefined;
}

function listFinishes(upCard: number, hitsSoft17: boolean): Finish[] {
  const finishes = new Map<string, Finish>();
  const draw = (cards: readonly number[], pips: number): void => {
    const count = countPips(pips, upCard === ACE || cards.includes(ACE));
    if (dealerHits(count, hitsSoft17)) {
      const ruledOut = cards.length === 0 ? blackjackPartner(upCard) : undefined;
      for (const value of CARD_VALUES)
        if (value !== ruledOut) draw([...cards, value], pips + value);
      return;
    }
    const key = cards.toSorted((a, b) => a - b).join();
    const finish = finishes.get(key) ?? {
      cells: cellsOf(cards),
      length: cards.length,
      outcome: Math.min(count.total - DEALER_STANDS_ON, BUST),
      orders: 0,
    };
    finish.orders++;
    finishes.set(key, finish);
  };
  draw([], upCard);
  return [...finishes.values()];
}

const finishesByRule = new Map<string, Finish[]>();

/** The dealer's prospects with one up card, for any shoe. Blackjack is left out of them. */
export class Dealer {
  readonly #finishes: readonly Finish[];
  readonly #partner: number | undefined;
  readonly #chancesByShoe = new Map<number, Float64Array>();

  constructor(upCard: number, hitsSoft17: boolean) {
    const rule = `${upCard} ${hitsSoft17}`;
    const finishes = finishesByRule.get(rule) ?? listFinishes(upCard, hitsSoft17);
    finishesByRule.set(rule, finishes);
    this.#finishes = finishes;
    this.#partner = blackjackPartner(upCard);
  }

  chanceOfNoBlackjack(shoe: Shoe): number {
    return this.#partner === undefined ? 1 : 1 - shoe.chanceOf(this.#partner);
  }

  /** What standing on `total` wins, times the chance that the dealer has no blackjack. */
  worthOfStanding(total: number, shoe: Shoe): number {
    const chances = this.#chances(shoe);
    let worth = chances[BUST] ?? 0;
    for (let outcome = 0; outcome < BUST; outcome++) {
      worth += (chances[outcome] ?? 0) * Math.sign(total - DEALER_STANDS_ON - outcome);
    }
    return worth;
  }

  #chances(shoe: Shoe): Float64Array {
    const known = this.#chancesByShoe.get(shoe.key);
    if (known) return known;
    const chances = new Float64Array(BUST + 1);
    fillRow(0, shoe.size);
    for (const value of CARD_VALUES) fillRow(value, shoe.copiesOf(value));
    for (const { cells, length, outcome, orders } of this.#finishes) {
      let count = orders;
      for (const cell of cells) count *= ways[cell] ?? 0;
      if (count > 0) chances[outcome] = (chances[outcome] ?? 0) + count / (ways[length] ?? 1);
    }
    this.#chancesByShoe.set(shoe.key, chances);
    return chances;
  }
}
