import type { ReactNode } from 'react';
import { ButtonRow } from '../../ui/Button.tsx';
import styles from './Message.module.css';

interface MessageProps {
  readonly title: string;
  readonly text?: string;
  /** The buttons that lead on. */
  readonly children?: ReactNode;
}

/** Stands in for a screen that cannot be shown. */
export function Message({ title, text, children }: MessageProps): ReactNode {
  return (
    <div className={styles.message}>
      <div role="alert">
        <h2>{title}</h2>
        {text && <p>{text}</p>}
      </div>
      <ButtonRow>{children}</ButtonRow>
    </div>
  );
}
