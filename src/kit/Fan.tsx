import { Children, type ComponentProps, type ReactNode } from 'react';
import { classes } from '../ui/classes.ts';
import styles from './Fan.module.css';

interface FanProps extends Omit<ComponentProps<'div'>, 'style'> {
  /** With more cards than this, there are further rows. */
  readonly perRow?: number;
}

/** Cards side by side. They overlap as far as the width demands, but never cover an index. */
export function Fan({ perRow, className, children, ...rest }: FanProps): ReactNode {
  const columns = perRow ?? Children.toArray(children).length;
  return (
    <div
      className={classes(styles.fan, className)}
      style={{ '--overlapped': columns > 1 ? columns - 1 : undefined }}
      data-single={columns <= 1 || undefined}
      {...rest}
    >
      {children}
    </div>
  );
}
