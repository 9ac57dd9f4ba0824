import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import styles from './Banner.module.css';
import { createStore, useStore } from './store.ts';

/** The app's row for banners. The screen makes room for it, so that a banner covers nothing. */
export const bannerRow = createStore<HTMLElement | null>(null);

interface BannerProps {
  readonly text: string;
  /** For one that has a place of its own. */
  readonly staysHere?: boolean;
  /** What can be done about it. */
  readonly children: ReactNode;
}

/** A message above the screen. */
export function Banner({ text, staysHere, children }: BannerProps): ReactNode {
  const row = useStore(bannerRow);
  const banner = (
    <div role="alert" className={styles.banner}>
      <p>{text}</p>
      <div>{children}</div>
    </div>
  );
  return row && !staysHere ? createPortal(banner, row) : banner;
}
