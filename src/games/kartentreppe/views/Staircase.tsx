import type { ReactNode } from 'react';
import { cardWords, formats, type Card as Code } from 'spieltisch/core';
import { beginDrag, Card, useText } from 'spieltisch/react';
import type { Observation } from '../../../../machines/kartentreppe/observation.ts';
import {
  COLUMNS,
  DESTROY_COST,
  pointsOf,
  type Column,
} from '../../../../machines/kartentreppe/rules.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Field.module.css';
import type { Turn } from './useTurn.ts';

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
  const onDrop = (target: string | undefined): void =>
    target === 'discard' ? turn.make({ type: 'destroy', column }) : turn.select(null);
  const onTap = (): void => turn.tapColumn(column);
  // While a hand card is chosen, an open card is only a target.
  const onLift = turn.card
    ? undefined
    : (): void => turn.select(turn.mayDestroy ? 'destroying' : null);
  return (
    <button
      type="button"
      className={styles.step}
      style={{ '--place': height }}
      aria-label={[name(card), words.position(column, height), gain].filter(Boolean).join(', ')}
      data-row="staircase"
      data-column={column}
      data-drop={column}
      data-lit={move?.type}
      data-hinted={isHinted || undefined}
      data-travel={card}
      onClick={() => turn.isOpen && onTap()}
      onPointerDown={(event) => turn.isOpen && beginDrag(event, { onTap, onLift, onDrop })}
    >
      <Card card={card} turnsUp aria-hidden />
      {gain && <span className={styles.gain}>{gain}</span>}
      {isNew && <span className={styles.fresh}>{words.fresh}</span>}
    </button>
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
