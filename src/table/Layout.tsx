import type { ReactNode } from 'react';
import { Trailing } from '../ui/Trailing.tsx';
import styles from './Layout.module.css';

interface LayoutProps {
  readonly children: ReactNode;
  /** A column beside the stage where there is room, else a strip beneath it. */
  readonly side: ReactNode;
  /** A bar beneath the stage. */
  readonly below?: ReactNode;
  /** Whether a person may move, a tap skips ahead, or neither. */
  readonly mood?: 'open' | 'skippable' | 'still';
  readonly onStageTap?: () => void;
}

export function Layout({
  children,
  side,
  below,
  mood = 'still',
  onStageTap,
}: LayoutProps): ReactNode {
  return (
    <div className={styles.layout}>
      <div className={styles.stage} onClickCapture={onStageTap} data-stage={mood}>
        {children}
      </div>
      {below}
      <div className={styles.side}>
        <Trailing>{side}</Trailing>
      </div>
    </div>
  );
}
