import type { ReactNode } from 'react';
import styles from './Waiting.module.css';

interface WaitingProps {
  readonly text: string;
  readonly children?: ReactNode;
}

/** Fills the place of something that is not there yet, and says why. */
export function Waiting({ text, children }: WaitingProps): ReactNode {
  return (
    <div className={styles.waiting}>
      <output>{text}</output>
      {children}
    </div>
  );
}
