import type { ReactNode } from 'react';
import { CHIP_VALUES } from '../../../../machines/blackjack/chips.ts';
import styles from './Chip.module.css';

/** In the colour of the highest chip that fits into `value`. As wide as `--chip` says. */
export function Chip({
  value,
  children,
}: {
  readonly value: number;
  readonly children?: ReactNode;
}): ReactNode {
  const colour = CHIP_VALUES.findLast((chip) => chip <= value);
  return (
    <span className={styles.chip} data-value={colour}>
      {children}
    </span>
  );
}
