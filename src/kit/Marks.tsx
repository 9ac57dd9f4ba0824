import type { ReactNode } from 'react';
import { useText } from '../ui/settings.ts';
import styles from './Marks.module.css';
import { kitWords } from './messages.ts';

export interface MarksProps {
  /** Whether the hint suggests it. */
  readonly isHinted?: boolean;
  /** A word at its corner, such as "new". */
  readonly tag?: string;
}

export function Marks({ isHinted, tag }: MarksProps): ReactNode {
  const words = useText(kitWords);
  return (
    <>
      {isHinted && <span role="img" aria-label={words.hinted} className={styles.hint} />}
      {tag !== undefined && <span className={styles.tag}>{tag}</span>}
    </>
  );
}
