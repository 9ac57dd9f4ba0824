import { useId, useLayoutEffect, type ReactNode } from 'react';
import { classes } from '../ui/classes.ts';
import { useKeys } from '../ui/keys.ts';
import styles from './CardTable.module.css';
import { arrowKeys, leadFocus } from './keyboard.ts';
import { Travel, type TravelProps } from './Travel.tsx';

interface CardTableProps extends Omit<TravelProps, 'watch' | 'id'> {
  /** Cards fly to their new places when this changes. */
  readonly seen: unknown;
  /** While there are any, the focus goes to the next action and the arrow keys move it. */
  readonly legal?: readonly unknown[];
  /** Lies above the children, or beside them in a low window. Without it, the layout is yours. */
  readonly table?: ReactNode;
}

/** The area in which cards fly and the keyboard moves. The other parts of the kit go inside. */
export function CardTable({ seen, legal = [], table, ...rest }: CardTableProps): ReactNode {
  const id = useId();
  const isOpen = legal.length > 0;
  useKeys(isOpen ? arrowKeys(() => document.getElementById(id)) : {});

  useLayoutEffect(() => {
    const area = isOpen ? document.getElementById(id) : null;
    return area ? leadFocus(area) : undefined;
  }, [id, isOpen]);

  if (table === undefined) return <Travel id={id} watch={seen} {...rest} />;
  return (
    <Travel id={id} watch={seen} {...rest} className={classes(styles.arranged, rest.className)}>
      {table}
      <div className={styles.own}>{rest.children}</div>
    </Travel>
  );
}
