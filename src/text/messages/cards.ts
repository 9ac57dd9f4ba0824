import { rankOf, suitOf, type Card, type Rank } from '../../../machines/core/cards.ts';
import type { Translated } from '../../../machines/core/language.ts';

type ByRank = Partial<Record<Rank, string>>;

interface CardWords {
  readonly name: (card: Card) => string;
  /** What the corner of the card shows. */
  readonly index: (card: Card) => string;
}

function byRank(words: ByRank): (card: Card) => string {
  return (card) => ({ T: '10', ...words })[rankOf(card)] ?? rankOf(card);
}

const englishRank = byRank({ A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King' });
const englishSuits = { D: 'Diamonds', H: 'Hearts', S: 'Spades', C: 'Clubs' };
const germanRank = byRank({ A: 'Ass', J: 'Bube', Q: 'Dame', K: 'König' });
const germanSuits = { D: 'Karo', H: 'Herz', S: 'Pik', C: 'Kreuz' };

export const cardWords: Translated<CardWords> = {
  en: {
    name: (card) => `${englishRank(card)} of ${englishSuits[suitOf(card)]}`,
    index: byRank({}),
  },
  de: {
    name: (card) => `${germanSuits[suitOf(card)]} ${germanRank(card)}`,
    index: byRank({ J: 'B', Q: 'D' }),
  },
};
