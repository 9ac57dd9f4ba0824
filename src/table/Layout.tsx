import { useSelector } from '@xstate/react';
import type { MouseEvent, ReactNode } from 'react';
import { classes } from '../ui/classes.ts';
import styles from './Layout.module.css';
import type { TableActor } from './machine.ts';
import { isOwnTurn } from './view.ts';

interface LayoutProps {
  readonly children: ReactNode;
  /** A column beside the stage where there is room, else a strip beneath it. */
  readonly side: ReactNode;
  /** A bar beneath the stage. */
  readonly below?: ReactNode;
  /** Whether it is a person's turn. Only the tests' player looks at it. */
  readonly isOpen?: boolean;
  /** Whether the host has yet to answer a tap. */
  readonly isBusy?: boolean;
  /** While it is given, a tap on the stage does this and nothing else. */
  readonly onSkip?: () => void;
}

export function Layout({ children, side, below, isOpen, isBusy, onSkip }: LayoutProps): ReactNode {
  function skip(event: MouseEvent): void {
    if (!onSkip || (event.target instanceof Element && event.target.closest('dialog'))) return;
    event.stopPropagation();
    onSkip();
  }

  return (
    <div className={classes(styles.layout, side !== null && styles.withSide)}>
      <div
        className={styles.stage}
        aria-busy={isBusy}
        onPointerUpCapture={(event) => onSkip && event.stopPropagation()}
        onClickCapture={skip}
        data-stage={onSkip ? 'skippable' : ''}
        data-takes-moves={isOpen || undefined}
      >
        {children}
      </div>
      {below}
      {side !== null && <div className={styles.side}>{side}</div>}
    </div>
  );
}

/** Subscribes to the table itself, so that a short wait does not render the board. */
export function LiveLayout(props: LayoutProps & { readonly actor: TableActor }): ReactNode {
  const isOpen = useSelector(props.actor, isOwnTurn);
  const isBusy = useSelector(props.actor, (state) => state.hasTag('busy'));
  return <Layout {...props} {...{ isOpen, isBusy }} />;
}
