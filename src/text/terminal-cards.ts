import { rankOf, SUIT_SIGNS, suitOf, type Card } from '../../machines/core/cards.ts';
import type { Paint } from '../../machines/core/words.ts';

export const CARD_WIDTH = 5;

const INKS = { red: '31;107', black: '30;107', back: '31' };

/** The ranks are those of the notation in every language, since they are what is typed. */
export function drawCard(card: Card | null, paint: Paint): string {
  if (card === null) return paint(INKS.back, '▒'.repeat(CARD_WIDTH));
  const suit = suitOf(card);
  const rank = rankOf(card).replace('T', '10').padStart(2);
  return paint(
    suit === 'D' || suit === 'H' ? INKS.red : INKS.black,
    `[${rank}${SUIT_SIGNS[suit]}]`,
  );
}

export function drawCards(cards: readonly (Card | null)[], paint: Paint): string {
  return cards.map((card) => drawCard(card, paint)).join(' ');
}
