import type { ReactNode } from 'react';
import styles from './Banner.module.css';

interface BannerProps {
  readonly text: string;
  /** What can be done about it. */
  readonly children: ReactNode;
}

/** A message that floats at the top of its area. */
export function Banner({ text, children }: BannerProps): ReactNode {
  return (
    <div role="alert" className={styles.banner}>
      <p>{text}</p>
      <div>{children}</div>
    </div>
  );
}
