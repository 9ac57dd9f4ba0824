import { DECK } from '../../machines/core/cards.ts';
import { seedRandom, shuffle } from '../../machines/core/random.ts';

// The cards of Blackjack's rule book: what they count, and the shoe.

export const value = ([rank]) => (rank === 'A' ? 11 : Number(rank) || 10);

export function tally(cards) {
  let total = cards.reduce((sum, card) => sum + value(card), 0);
  let elevens = cards.filter((card) => value(card) === 11).length;
  for (; total > 21 && elevens > 0; elevens--) total -= 10;
  return { total, soft: elevens > 0 };
}

export const total = (cards) => tally(cards).total;
export const isNatural = (cards) => cards.length === 2 && total(cards) === 21;

const hiLo = (card) => Number(value(card) <= 6) - Number(value(card) >= 10);

export class Shoe {
  /** Of the cards dealt since the shuffle, those that lie open and the one that does not. */
  shown = [];
  hole = null;
  isFresh = false;

  constructor({ decks, penetration }, stacked, seed, tell) {
    Object.assign(this, { decks, penetration, stacked, tell, random: seedRandom(seed) });
    this.size = decks * 52;
  }

  fill(cards, top = []) {
    const [order, random] = shuffle(cards, this.random);
    Object.assign(this, { cards: [...top, ...order], random, shown: [], hole: null });
  }

  /** Between rounds all cards go back, unless the shoe is dealt on. */
  collect() {
    if (this.penetration === 0 || this.isFresh)
      Object.assign(this, { cards: null, shown: [], isFresh: false });
  }

  shuffleIfDue() {
    if (this.cards && this.shown.length / this.size < this.penetration) return;
    const cards = Array.from({ length: this.decks }, () => DECK).flat();
    for (const card of this.stacked) cards.splice(cards.indexOf(card), 1);
    this.fill(cards, this.stacked);
    this.stacked = [];
    if (this.penetration > 0) this.tell({ type: 'shuffled' });
  }

  draw({ isHole = false } = {}) {
    if (this.cards.length === 0) {
      this.fill(DECK);
      this.isFresh = true;
      this.tell({ type: 'freshDeck' });
    }
    const card = this.cards.shift();
    if (isHole) this.hole = { card, place: this.shown.length };
    else this.shown.push(card);
    return card;
  }

  /** A hole card from before a fresh deck is none of this shoe's. */
  showHole() {
    if (this.hole) this.shown.splice(this.hole.place, 0, this.hole.card);
    this.hole = null;
  }

  seen() {
    const runningCount = this.shown.reduce((sum, card) => sum + hiLo(card), 0);
    const countOf = (wanted) => this.shown.filter((card) => value(card) === wanted).length;
    return {
      shoe: this.penetration > 0 ? { left: this.cards?.length ?? this.size, runningCount } : null,
      shown: [11, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(countOf),
      freshDeck: this.isFresh ? this.shown : null,
    };
  }
}
