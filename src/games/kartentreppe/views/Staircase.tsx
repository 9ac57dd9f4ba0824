import type { ReactNode } from 'react';
import { cardWords, formats, type Card as Code } from 'spieltisch/core';
import { Card, Place, useText } from 'spieltisch/react';
import type { Observation } from '../../../../machines/kartentreppe/observation.ts';
import {
  COLUMNS,
  DESTROY_COST,
  pointsOf,
  type Column,
} from '../../../../machines/kartentreppe/rules.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Field.module.css';
import { DISCARDS, type Turn } from './useTurn.ts';

/** From here on the end is near, and the top of the staircase is free for saying so. */
const FEW_CARDS = 3;

interface OpenCardProps {
  readonly card: Code;
  readonly column: Column;
  readonly height: number;
  readonly turn: Turn;
  readonly isHinted: boolean;
  readonly isNew: boolean;
}

function OpenCard({ card, column, height, turn, isHinted, isNew }: OpenCardProps): ReactNode {
  const words = useText(boardWords);
  const { name } = useText(cardWords);
  const { signed } = useText(formats);
  const move = turn.moveOn(column);
  const gain =
    move && signed(move.type === 'combine' ? pointsOf([move.card, card]) : -DESTROY_COST);
  // While a hand card is chosen, an open card is only a target.
  const isDraggable = turn.isOpen && !turn.card;
  const onDrop = (place: string | undefined): void =>
    place === DISCARDS ? turn.make({ type: 'destroy', column }) : turn.setDestroying(false);
  return (
    <Place
      name={String(column)}
      label={`${name(card)}, ${words.position(column, height)}`}
      className={styles.step}
      style={{ '--place': height }}
      data-column={column}
      {...{ card, gain, isHinted }}
      isLit={move !== undefined}
      isLoss={turn.isDestroying}
      tag={isNew ? words.fresh : undefined}
      onTap={() => turn.tapColumn(column)}
      onLift={() => turn.setDestroying(turn.mayDestroy)}
      onDrop={isDraggable ? onDrop : undefined}
    />
  );
}

interface StaircaseProps {
  readonly seen: Observation;
  readonly turn: Turn;
  readonly hinted: Column | undefined;
  /** The cards that the other player has just turned up. */
  readonly turnedUp: readonly Code[];
}

export function Staircase({ seen, turn, hinted, turnedUp }: StaircaseProps): ReactNode {
  const words = useText(boardWords);
  const cardsLeft = seen.columns.reduce((sum, { height }) => sum + height, 0);
  return (
    <section className={styles.staircase} aria-label={words.staircase}>
      <div className={styles.heights} aria-hidden>
        {COLUMNS.map((height) => (
          <span key={height} style={{ '--place': height }}>
            {height}
          </span>
        ))}
      </div>
      {cardsLeft <= FEW_CARDS && cardsLeft > 0 && !seen.ending && (
        <p className={styles.nearEnd}>{words.nearEnd(cardsLeft)}</p>
      )}
      {COLUMNS.map((column) => {
        const { height = 0, open = null } = seen.columns[column - 1] ?? {};
        const covered = COLUMNS.filter((level) => level <= height - (open ? 1 : 0));
        return (
          <div key={column} className={styles.column}>
            <span className={styles.number} aria-hidden>
              {column}
            </span>
            {covered.map((level) => {
              const card = seen.hidden?.staircase[column - 1]?.[level - 1] ?? null;
              return (
                <Card
                  key={level}
                  card={card}
                  aria-hidden={card === null}
                  className={styles.covered}
                  place={level}
                  data-travel={`step ${column} ${level}`}
                />
              );
            })}
            {open ? (
              <OpenCard
                key={open}
                card={open}
                isHinted={hinted === column}
                isNew={turnedUp.includes(open)}
                {...{ column, height, turn }}
              />
            ) : (
              height === 0 && <span className="sr-only">{words.emptyColumn(column)}</span>
            )}
          </div>
        );
      })}
    </section>
  );
}
