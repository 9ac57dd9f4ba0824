import { useState, type ReactNode } from 'react';
import { Card, CardRow, CountUp, Dialog, Person, useText } from 'spieltisch/react';
import type { Observation } from '../../../../machines/kartentreppe/observation.ts';
import { COLUMNS, totalsOf, type Side } from '../../../../machines/kartentreppe/rules.ts';
import { boardWords } from '../messages/board.ts';
import { Breakdown } from './Breakdown.tsx';
import styles from './Plate.module.css';

interface PlateProps {
  readonly seen: Observation;
  readonly side: Side;
  readonly name: string;
  readonly isMover: boolean;
  /** Whether this player's hand is out of sight, and so shown here face down. */
  readonly holdsHand: boolean;
}

const LATEST_PAIR = -2;

/** A player's name, score and latest pair. A tap shows all that they have collected. */
export function Plate({ seen, side, name, isMover, holdsHand }: PlateProps): ReactNode {
  const words = useText(boardWords);
  const [isOpen, setOpen] = useState(false);
  const total = seen.match?.game === 2 ? totalsOf(seen)[side] : undefined;
  const inMatch = total === undefined ? '' : `, ${words.match.total}: ${total}`;
  const backs = holdsHand ? COLUMNS.slice(0, seen.handSizes[side]) : [];
  return (
    <>
      <button
        type="button"
        className={styles.plate}
        style={{ gridArea: `plate${side}` }}
        aria-label={`${name}: ${words.points(seen.scores[side])}${inMatch}. ${words.collected}`}
        aria-current={isMover}
        onClick={() => setOpen(true)}
      >
        <span className={styles.name}>
          <Person seat={side} />
        </span>
        <span className={styles.score} data-score>
          <CountUp value={seen.scores[side]} />
          {total !== undefined && (
            <small>
              {words.match.total} {total}
            </small>
          )}
        </span>
        <span
          className={styles.backs}
          data-anchor={holdsHand ? 'other-hand' : undefined}
          aria-hidden
        >
          {backs.map((place) => (
            <Card key={place} card={null} data-travel={`hand ${side} ${place}`} data-from="draw" />
          ))}
        </span>
        <span className={styles.latestPair} aria-hidden>
          {seen.collected[side].slice(LATEST_PAIR).map((card) => (
            <Card key={card} card={card} data-travel={card} data-from="other-hand" />
          ))}
        </span>
      </button>
      {isOpen && (
        <Dialog title={words.collectedBy(name)} onClose={() => setOpen(false)}>
          <CardRow cards={seen.collected[side]} />
          <Breakdown seen={seen} side={side} />
        </Dialog>
      )}
    </>
  );
}
