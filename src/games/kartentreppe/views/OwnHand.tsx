import { useState, type ReactNode } from 'react';
import type { Card } from 'spieltisch/core';
import { Hand, HandCard, useText } from 'spieltisch/react';
import { boardWords } from '../messages/board.ts';
import styles from './Board.module.css';
import type { Turn } from './useTurn.ts';

interface OwnHandProps {
  readonly cards: readonly Card[];
  readonly turn: Turn;
  /** The card that was just drawn. */
  readonly fresh: Card | undefined;
  readonly hinted: Card | undefined;
}

/** A card that has been played leaves a gap until the next is drawn, so the others move only once. */
function usePlaces(cards: readonly Card[]): readonly Card[] {
  const [places, setPlaces] = useState(cards);
  const hasGap = cards.length === places.length - 1 && cards.every((card) => places.includes(card));
  if (hasGap || cards.join() === places.join()) return places;
  setPlaces(cards);
  return cards;
}

export function OwnHand({ cards, turn, fresh, hinted }: OwnHandProps): ReactNode {
  const words = useText(boardWords);
  return (
    <Hand className={styles.hand}>
      {usePlaces(cards).map((card) =>
        cards.includes(card) ? (
          <HandCard
            key={card}
            {...turn.choice.propsOf(card)}
            from="draw"
            raisedAs={turn.fits(card) ? words.fits : undefined}
            tag={card === fresh ? words.fresh : undefined}
            isHinted={card === hinted}
          />
        ) : (
          <span key={card} />
        ),
      )}
    </Hand>
  );
}
