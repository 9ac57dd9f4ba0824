import type { ReactNode } from 'react';
import { DECK } from 'spieltisch/core';
import { Card, memoByValue, useText } from 'spieltisch/react';
import type { Observation } from '../../../../machines/blackjack/observation.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Shoe.module.css';

const RIFFLED = [0, 1, 2, 3, 4, 5, 6, 7];

export function isFreshlyShuffled({ shoe, rules, phase }: Observation): boolean {
  return phase === 'betting' && shoe?.left === rules.decks * DECK.length;
}

/** At a table with a cut card it runs down towards that card. */
export const Shoe = memoByValue(function Shoe({
  shoe,
  rules,
}: Pick<Observation, 'shoe' | 'rules'>): ReactNode {
  const words = useText(boardWords);
  return (
    <div className={styles.shoe}>
      {shoe && (
        <span
          role="img"
          aria-label={words.shoe(shoe.left)}
          className={styles.stack}
          style={{
            '--left': shoe.left / (rules.decks * DECK.length),
            '--cut': 1 - rules.penetration,
          }}
        >
          <small>{shoe.left}</small>
        </span>
      )}
      <Card card={null} data-anchor="shoe" aria-hidden />
    </div>
  );
});

/** Two halves fall into each other, where the dealer's cards will lie. */
export function Riffle(): ReactNode {
  return (
    <div className={styles.riffle} aria-hidden>
      {RIFFLED.map((place) => (
        <Card key={place} card={null} place={place} />
      ))}
    </div>
  );
}
