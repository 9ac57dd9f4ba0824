import { DECK, type Card } from '../../machines/core/cards.ts';

/** The cards that a move names, in a field or in a list. */
export function cardsIn({ text: _text, ...fields }: { readonly text: string }): Card[] {
  return Object.values(fields)
    .flat()
    .flatMap((value) => DECK.find((card) => card === value) ?? []);
}

export function holdsAll(cards: readonly Card[], wanted: readonly Card[]): boolean {
  return wanted.every((card) => cards.includes(card));
}

/** Adds a card to the choice, in place of as few of the latest as a legal move demands. */
export function withCard(
  chosen: readonly Card[],
  card: Card,
  legalSets: readonly (readonly Card[])[],
): readonly Card[] {
  const tries = chosen.map((_, dropped) => [...chosen.slice(0, chosen.length - dropped), card]);
  return tries.find((cards) => legalSets.some((set) => holdsAll(set, cards))) ?? [card];
}
