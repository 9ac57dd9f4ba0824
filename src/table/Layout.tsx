import type { MouseEvent, ReactNode } from 'react';
import styles from './Layout.module.css';

interface LayoutProps {
  readonly children: ReactNode;
  /** A column beside the stage where there is room, else a strip beneath it. */
  readonly side: ReactNode;
  /** A bar beneath the stage. */
  readonly below?: ReactNode;
  /** Whether it is a person's turn. Only the tests' player looks at it. */
  readonly isOpen?: boolean;
  /** While it is given, a tap on the stage does this and nothing else. */
  readonly onSkip?: () => void;
}

export function Layout({ children, side, below, isOpen, onSkip }: LayoutProps): ReactNode {
  function skip(event: MouseEvent): void {
    if (!onSkip || (event.target instanceof Element && event.target.closest('dialog'))) return;
    event.stopPropagation();
    onSkip();
  }

  return (
    <div className={styles.layout}>
      <div
        className={styles.stage}
        onClickCapture={skip}
        data-stage={onSkip ? 'skippable' : ''}
        data-takes-moves={isOpen || undefined}
      >
        {children}
      </div>
      {below}
      <div className={styles.side}>{side}</div>
    </div>
  );
}
