import { useMemo, type ReactNode } from 'react';
import type { Seat } from '../../machines/core/types.ts';
import { classes } from '../ui/classes.ts';
import { useText } from '../ui/settings.ts';
import { kitWords } from './messages.ts';
import styles from './RoundTable.module.css';
import { Seating, seatsRound } from './seating.ts';

interface RoundTableProps {
  /** One for each seat, up to seven. */
  readonly plates: readonly ReactNode[];
  /** The seat at the bottom. */
  readonly near: Seat;
  readonly className?: string;
  /** The middle of the table. A card that is dropped there lands on the place "middle". */
  readonly children?: ReactNode;
}

/** Players round a table, clockwise from the near seat. It fills its parent. */
export function RoundTable({ plates, near, className, children }: RoundTableProps): ReactNode {
  const words = useText(kitWords);
  const count = plates.length;
  const seating = useMemo(() => seatsRound(count, near), [count, near]);
  return (
    <div className={classes(styles.room, className)}>
      <div className={styles.table} data-count={count}>
        <ul className={styles.seats} aria-label={words.players}>
          {seating.map(({ seat, side }) => (
            <li key={seat} data-side={side}>
              {plates[seat]}
            </li>
          ))}
        </ul>
        <div className={styles.middle} data-drop="middle">
          <Seating value={seating}>{children}</Seating>
        </div>
      </div>
    </div>
  );
}
