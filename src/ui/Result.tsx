import { useDeferredValue, type ReactNode } from 'react';
import styles from './Result.module.css';
import { Scroller } from './Scroller.tsx';

/** The verdict and the ways on, which the table hands to a game's board. */
export interface Ending {
  readonly headline: ReactNode;
  readonly actions: ReactNode;
}

interface ResultProps {
  readonly ending: Ending;
  readonly reason: string;
  readonly children: ReactNode;
}

/** An end screen that takes the place of the board. */
export function Result({ ending, reason, children }: ResultProps): ReactNode {
  // It fades in from nothing, so clearing the table need not wait for it.
  const isDue = useDeferredValue(true, false);
  if (!isDue) return null;
  return (
    <div className={styles.result}>
      <div className={styles.panel}>
        <div className={styles.verdict}>
          {ending.headline}
          <p>{reason}</p>
        </div>
        <Scroller className={styles.details} label={reason}>
          {children}
        </Scroller>
        <div className={styles.actions}>{ending.actions}</div>
      </div>
    </div>
  );
}
