import type { ReactNode } from 'react';
import type { Card as Code } from 'spieltisch/core';
import { Card, Fan, useText } from 'spieltisch/react';
import { BLACKJACK, type Count } from '../../../../machines/blackjack/hand.ts';
import { boardWords } from '../messages/board.ts';
import { totalText } from './figures.ts';
import styles from './HandView.module.css';

export interface DealtCard {
  readonly card: Code | null;
  /** Its `data-travel` name. A card that takes a face-down one's name is turned over where that lay. */
  readonly name: string;
  readonly turnsUp: boolean;
}

interface HandViewProps {
  readonly cards: readonly DealtCard[];
  readonly count: Count;
  /** Whether more cards may come. */
  readonly isOpen?: boolean;
}

/** Cards from the shoe, and their total. */
export function HandView({ cards, count, isOpen = false }: HandViewProps): ReactNode {
  const words = useText(boardWords);
  return (
    <div data-hand className={styles.hand}>
      <Fan>
        {cards.map(({ card, name, turnsUp }) => (
          <Card
            key={`${name} ${card}`}
            card={card}
            turnsUp={turnsUp && card !== null}
            data-travel={name}
            data-from="shoe"
          />
        ))}
      </Fan>
      <span data-total className={styles.total} data-bust={count.total > BLACKJACK || undefined}>
        <span aria-hidden>{totalText(count, isOpen)}</span>
        <span className="sr-only">{words.total(count)}</span>
      </span>
    </div>
  );
}
