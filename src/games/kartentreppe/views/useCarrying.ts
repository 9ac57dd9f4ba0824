import { useRef } from 'react';
import type { Move } from '../../../../machines/kartentreppe/notation.ts';
import { carry } from '../../../ui/flights.ts';
import { isPointerInUse } from '../../../ui/focus.ts';
import { prefersStillness } from '../../../ui/motion.ts';

function wayOf(move: Move): (HTMLElement | null)[] {
  const card = 'card' in move ? `[data-row="hand"][data-travel="${move.card}"]` : undefined;
  const column = 'column' in move ? `[data-column="${move.column}"]` : undefined;
  const stops = [card, column, '[data-anchor="discard"]'].filter((stop) => stop !== undefined);
  return stops.map((stop) => document.querySelector<HTMLElement>(stop));
}

/**
 * After two taps the card slides onto its target, as if dragged there, and then the move is made.
 * If the cards are covered on the way, it is not.
 */
export function useCarrying(make: (move: Move) => void): (move: Move) => void {
  const slide = useRef<Animation | null>(null);
  return (move) => {
    if (slide.current?.playState === 'running') return;
    const [card, target] = wayOf(move);
    // Keys may follow each other faster than a card slides.
    if (!card || !target || !isPointerInUse() || prefersStillness()) return make(move);
    slide.current = carry(card, target, () => make(move));
  };
}
