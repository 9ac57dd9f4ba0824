import type { ReactNode } from 'react';
import styles from './Layout.module.css';

interface LayoutProps {
  readonly children: ReactNode;
  /** A column beside the stage where there is room, else a strip beneath it. */
  readonly side: ReactNode;
  /** A bar beneath the stage. */
  readonly below?: ReactNode;
  readonly onStageTap?: () => void;
}

export function Layout({ children, side, below, onStageTap }: LayoutProps): ReactNode {
  return (
    <div className={styles.layout}>
      <div className={styles.stage} onClickCapture={onStageTap} data-stage>
        {children}
      </div>
      {below}
      <div className={styles.side}>{side}</div>
    </div>
  );
}
