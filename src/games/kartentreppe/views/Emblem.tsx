import type { ReactNode } from 'react';
import type { Card as Code } from 'spieltisch/core';
import { Card } from 'spieltisch/react';
import styles from './Rules.module.css';

export function SmallStaircase({ open }: { readonly open: readonly Code[] }): ReactNode {
  return (
    <div className={styles.steps}>
      {open.map((card, index) => (
        <div key={card}>
          {open.slice(index + 1).map((below) => (
            <Card key={below} card={null} />
          ))}
          <Card card={card} />
        </div>
      ))}
    </div>
  );
}

export function Emblem(): ReactNode {
  return <SmallStaircase open={['7H', 'AS', '9D']} />;
}
