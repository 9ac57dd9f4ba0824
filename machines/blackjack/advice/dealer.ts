import { BLACKJACK, DEALER_STANDS_ON, countPips, dealerHits } from '../hand.ts';
import { ACE, CARD_VALUES, TEN, type Shoe } from './shoe.ts';

/** 17 to 21. Whatever is neither one of these nor a blackjack is bust. */
const TOTALS = BLACKJACK - DEALER_STANDS_ON + 1;

/** More cards than a dealer ever draws. */
export const MAX_CARDS = 14;

/** A set of cards that the dealer may draw. Every order of them is equally likely. */
interface Draw {
  /** By the next higher or equal value. */
  readonly more: Map<number, Draw>;
  /** In how many orders the dealer draws just these and stands, on which total. */
  orders: number;
  total: number;
}

/** Draws as flat lists. Each adds one card to a stem, which is a shorter draw. */
interface List {
  readonly stems: Uint16Array;
  /** The added card's value, and how many of that value came before it. */
  readonly cards: Uint8Array;
  readonly lengths: Uint8Array;
  readonly orders: Float64Array;
}

interface Draws {
  /** The empty draw first, and each after its own stem. */
  readonly stems: List;
  readonly byTotal: readonly List[];
}

/** The second card that would make a blackjack with this up card. */
function blackjackPartner(upCard: number): number {
  if (upCard === ACE) return TEN;
  return upCard === TEN ? ACE : 0;
}

function extended(draw: Draw, value: number): Draw {
  const known = draw.more.get(value) ?? { more: new Map(), orders: 0, total: DEALER_STANDS_ON };
  draw.more.set(value, known);
  return known;
}

function standingDraws(upCard: number, hitsSoft17: boolean): Draw {
  const root: Draw = { more: new Map(), orders: 0, total: DEALER_STANDS_ON };
  // Hands of one length, by their sorted cards, with the orders that lead to each.
  let hands = new Map([['', { cards: new Array<number>(), orders: 1 }]]);
  while (hands.size > 0) {
    const longer: typeof hands = new Map();
    for (const { cards, orders } of hands.values()) {
      const pips = cards.reduce((sum, value) => sum + value, upCard);
      const count = countPips(pips, upCard === ACE || cards.includes(ACE));
      if (dealerHits(count, hitsSoft17)) {
        for (const value of CARD_VALUES) {
          if (
            pips + value > BLACKJACK ||
            (cards.length === 0 && value === blackjackPartner(upCard))
          )
            continue;
          const sorted = [...cards, value].toSorted((a, b) => a - b);
          const key = sorted.join();
          longer.set(key, { cards: sorted, orders: orders + (longer.get(key)?.orders ?? 0) });
        }
      } else Object.assign(cards.reduce(extended, root), { orders, total: count.total });
    }
    hands = longer;
  }
  return root;
}

interface Row {
  readonly draw: Draw;
  readonly drawn: readonly number[];
  readonly stem: number;
}

function cardOf({ drawn }: Row): number {
  const value = drawn.at(-1) ?? 0;
  return value * MAX_CARDS + drawn.filter((each) => each === value).length - 1;
}

function listOf(rows: readonly Row[]): List {
  return {
    stems: Uint16Array.from(rows, ({ stem }) => stem),
    cards: Uint8Array.from(rows, cardOf),
    lengths: Uint8Array.from(rows, ({ drawn }) => drawn.length),
    orders: Float64Array.from(rows, ({ draw }) => draw.orders),
  };
}

function flatten(root: Draw): Draws {
  const stems: Row[] = [{ draw: root, drawn: [], stem: 0 }];
  const standing = Array.from({ length: TOTALS }, (): Row[] => []);
  for (const [stem, { draw: shorter, drawn }] of stems.entries()) {
    for (const [value, draw] of shorter.more) {
      const row = { draw, drawn: [...drawn, value], stem };
      if (draw.more.size > 0) stems.push(row);
      if (draw.orders > 0) standing[draw.total - DEALER_STANDS_ON]?.push(row);
    }
  }
  return { stems: listOf(stems), byTotal: standing.map(listOf) };
}

/** `chances` holds each stem's chance in one order, over the cards that are then left. */
function chanceOfAny(
  { stems, cards, orders }: List,
  chances: Float64Array,
  left: Float64Array,
): number {
  let sum = 0;
  for (let row = 0; row < stems.length; row++)
    sum += (chances[stems[row] ?? 0] ?? 0) * (left[cards[row] ?? 0] ?? 0) * (orders[row] ?? 0);
  return sum;
}

const drawsByRule = new Map<string, Draws>();

/** The dealer's prospects with one up card, for any shoe of one family. */
export class Dealer {
  readonly #draws: Draws;
  readonly #partner: number;
  readonly #copiesLeft = new Float64Array((TEN + 1) * MAX_CARDS);
  readonly #perCard = new Float64Array(MAX_CARDS);
  readonly #stemChances: Float64Array;

  constructor(upCard: number, hitsSoft17: boolean) {
    const rule = `${upCard} ${hitsSoft17}`;
    this.#draws = drawsByRule.get(rule) ?? flatten(standingDraws(upCard, hitsSoft17));
    drawsByRule.set(rule, this.#draws);
    this.#partner = blackjackPartner(upCard);
    this.#stemChances = new Float64Array(this.#draws.stems.stems.length);
  }

  chanceOfBlackjack(shoe: Shoe): number {
    return shoe.chanceOf(this.#partner);
  }

  /** The chance that the player draws a card above `highest`, and that the dealer has a blackjack too. */
  chanceOfBlackjackAfter(highest: number, shoe: Shoe): number {
    const high = shoe.copiesAbove(highest) - Number(this.#partner > highest);
    return (this.chanceOfBlackjack(shoe) * high) / Math.max(1, shoe.size - 1);
  }

  /** What standing on `total` wins, times the chance that the dealer has no blackjack. */
  worthOfStanding(total: number, shoe: Shoe): number {
    if (shoe.notes.dealer !== this) this.#noteChances(shoe);
    const chances = shoe.notes.dealerChances;
    let worth = 1 - this.chanceOfBlackjack(shoe);
    for (let index = 0; index < TOTALS; index++) {
      const lostAgainstWinning = 1 - Math.sign(total - DEALER_STANDS_ON - index);
      worth -= (chances[index] ?? 0) * lostAgainstWinning;
    }
    return worth;
  }

  #noteChances({ copies, size, notes }: Shoe): void {
    const left = this.#copiesLeft;
    const perCard = this.#perCard;
    for (let value = ACE; value <= TEN; value++) {
      for (let taken = 0; taken * value < BLACKJACK && taken < MAX_CARDS; taken++)
        left[value * MAX_CARDS + taken] = (copies[value] ?? 0) - taken;
    }
    for (let taken = 0; taken < MAX_CARDS; taken++) perCard[taken] = 1 / Math.max(1, size - taken);

    const { stems, cards, lengths } = this.#draws.stems;
    const chances = this.#stemChances;
    chances[0] = perCard[0] ?? 0;
    for (let row = 1; row < stems.length; row++)
      chances[row] =
        (chances[stems[row] ?? 0] ?? 0) *
        (left[cards[row] ?? 0] ?? 0) *
        (perCard[lengths[row] ?? 0] ?? 0);
    notes.dealerChances = this.#draws.byTotal.map((list) => chanceOfAny(list, chances, left));
    notes.dealer = this;
  }
}
