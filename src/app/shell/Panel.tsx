import type { ReactNode } from 'react';
import { classes } from '../../ui/classes.ts';
import styles from './Panel.module.css';

interface PanelProps {
  readonly title: string;
  readonly emblem?: ReactNode;
  readonly wide?: boolean;
  /** To be read from across a room. */
  readonly isLarge?: boolean;
  readonly children: ReactNode;
}

/** A screen that is one card of text and buttons. */
export function Panel({ title, emblem, wide, isLarge, children }: PanelProps): ReactNode {
  return (
    <div className={styles.screen} data-scrolls>
      {emblem && (
        <div className={styles.emblem} aria-hidden>
          {emblem}
        </div>
      )}
      <div
        className={classes(styles.panel, wide && styles.wide, isLarge && styles.large)}
        data-wide={wide}
      >
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}
