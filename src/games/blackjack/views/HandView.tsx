import { useState, type ReactNode } from 'react';
import type { Card as Code } from 'spieltisch/core';
import { Card, useText } from 'spieltisch/react';
import { BLACKJACK, SOFT_BONUS, type Count } from '../../../../machines/blackjack/hand.ts';
import { boardWords } from '../messages/board.ts';
import styles from './HandView.module.css';

interface HandViewProps {
  readonly hand: Count & {
    readonly cards: readonly (Code | null)[];
    readonly awaitsCard?: boolean;
  };
  /** Names the cards for their travels. It includes the round, so that each deal comes anew. */
  readonly owner: string;
  /** Whether more cards may come, so that an ace could still count either way. */
  readonly isOpen: boolean;
  /** The place of a card that lay face down before it showed. */
  readonly turnsOver?: number;
}

/** Overlapping cards and their total. */
export function HandView({ hand, owner, isOpen, turnsOver }: HandViewProps): ReactNode {
  const words = useText(boardWords);
  const { total, soft } = hand;
  const cards = hand.awaitsCard ? [...hand.cards, null] : hand.cards;
  // The card that came face down is turned over where it lies.
  const [awaited, setAwaited] = useState<string>();
  const lastPlace = `${owner} ${cards.length - 1}`;
  if (hand.awaitsCard && awaited !== lastPlace) setAwaited(lastPlace);
  const showsBoth = soft && isOpen && total < BLACKJACK;
  return (
    <div data-hand className={styles.hand} style={{ '--count': cards.length }}>
      {cards.map((card, index) => {
        const copy = cards.slice(0, index).filter((earlier) => earlier === card).length;
        const turnsUp = card !== null && (index === turnsOver || awaited === `${owner} ${index}`);
        return (
          <Card
            key={`${card} ${copy}`}
            card={card}
            place={index}
            data-travel={`${owner} ${card} ${copy}`}
            turnsUp={turnsUp}
            data-from={turnsUp ? undefined : 'shoe'}
          />
        );
      })}
      {cards.length > 0 && (
        <span data-total className={styles.total} data-bust={total > BLACKJACK || undefined}>
          <span aria-hidden>{showsBoth ? `${total - SOFT_BONUS}/${total}` : total}</span>
          <span className="sr-only">{words.total(hand)}</span>
        </span>
      )}
    </div>
  );
}
