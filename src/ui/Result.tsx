import type { ReactNode } from 'react';
import type { Save } from '../../machines/core/save.ts';
import type { Seat } from '../../machines/core/types.ts';
import { Avatar } from './Avatar.tsx';
import { offerFocus } from './focus.ts';
import styles from './Result.module.css';
import { Scroller } from './Scroller.tsx';

/** The verdict and the next steps, which the table hands to a game's board. */
export interface Ending {
  readonly verdict: string;
  /** Those in first place, unless all are. */
  readonly winners?: readonly Seat[];
  /** Set where the table has ended the game, so that the observation knows of no end. */
  readonly reason?: string;
  readonly actions: ReactNode;
  readonly save?: Save;
}

interface HeadlineProps extends Pick<Ending, 'winners'> {
  readonly children: string;
}

export function Headline({ winners, children }: HeadlineProps): ReactNode {
  return (
    <h2 ref={offerFocus} tabIndex={-1} className={styles.headline}>
      {winners?.map((seat) => (
        <Avatar key={seat} seat={seat} />
      ))}
      {children}
    </h2>
  );
}

interface ResultProps {
  readonly ending: Ending;
  readonly reason: string;
  readonly children?: ReactNode;
}

/** An end screen that takes the place of the board. */
export function Result({ ending, reason: own, children }: ResultProps): ReactNode {
  const { reason = own } = ending;
  return (
    <div className={styles.result}>
      <div className={styles.panel}>
        <div className={styles.verdict}>
          <Headline winners={ending.winners}>{ending.verdict}</Headline>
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
