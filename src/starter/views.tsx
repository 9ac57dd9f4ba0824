import type { ReactNode } from 'react';
import { Card, defineViews } from 'spieltisch/react';
import { Board } from './Board.tsx';
import styles from './Board.module.css';
import game from './game.ts';
import { RULES } from './words.ts';

function Emblem(): ReactNode {
  return (
    <div className={styles.emblem} aria-hidden>
      <Card card="TH" place={-1} />
      <Card card="KH" place={0} />
      <Card card="AH" place={1} />
    </div>
  );
}

function Rules(): ReactNode {
  return (
    <div className="stack">
      {RULES.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
    </div>
  );
}

export default defineViews(game, {
  Board,
  Emblem,
  Rules,
  hasCards: true,
  sound: (entry) => (entry?.type === 'knocked' ? 'knock' : 'card'),
});
