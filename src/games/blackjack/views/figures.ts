import type { formats } from 'spieltisch/core';
import { BLACKJACK, SOFT_BONUS, type Count } from '../../../../machines/blackjack/hand.ts';
import type { SeenHand, SeenSeat } from '../../../../machines/blackjack/observation.ts';
import type { boardWords } from '../messages/board.ts';
import type { SeatContent } from './seating/measures.ts';

// The figures on a seat, as text. Their lengths decide how much room it gets.

type Formats = typeof formats.en;

/** While more cards may come, an ace could still count either way. */
export function totalText({ total, soft }: Count, isOpen: boolean): string {
  return soft && isOpen && total < BLACKJACK ? `${total - SOFT_BONUS}/${total}` : String(total);
}

export function stakeText({ bet, result }: SeenHand, { number, signed }: Formats): string {
  if (!result) return number(bet);
  return result.net === 0 ? '±0' : signed(result.net);
}

export function insuranceText({ insurance, insuranceNet }: SeenSeat, format: Formats): string {
  if (insurance === 0) return '';
  return insuranceNet === null ? format.number(insurance) : format.signed(insuranceNet);
}

export function contentOf(
  place: SeenSeat,
  openHand: number | undefined,
  format: Formats,
  words: typeof boardWords.en,
): SeatContent {
  return {
    hands: place.hands.map((hand, index) => ({
      cards: hand.cards.length + Number(hand.awaitsCard ?? false),
      total: totalText(hand, index === openHand),
      figure: stakeText(hand, format),
      isSettled: hand.result !== null,
    })),
    chips: place.status === 'playing' ? format.number(place.chips) : words.status[place.status],
    insurance: insuranceText(place, format),
  };
}
