import { createContext, use, type ReactNode } from 'react';
import type { Seat } from '../../machines/core/game.ts';
import styles from './Avatar.module.css';

/** The players' names, for the values that stand for a seat. */
export const Names = createContext<readonly string[]>([]);

const TINTS = 8;

/** The first letter, or the seat's number where two players share one. */
function initialOf(names: readonly string[], seat: Seat): string {
  const initials = names.map((name) => Array.from(name)[0]?.toUpperCase() ?? '');
  const own = initials[seat] ?? '';
  if (initials.filter((initial) => initial === own).length === 1) return own;
  return own + (/\d$/.exec(names[seat] ?? '')?.[0] ?? seat + 1);
}

interface DiscProps {
  /** A number picks one of the seats' colours. */
  readonly tint: number | string;
  readonly children: string;
}

/** A round piece. Whoever draws it says what it stands for. */
export function Disc({ tint, children }: DiscProps): ReactNode {
  return (
    <span
      className={styles.disc}
      data-tint={typeof tint === 'number' ? tint % TINTS : tint}
      data-mark={children}
      aria-hidden
    />
  );
}

export function Avatar({ seat }: { readonly seat: Seat }): ReactNode {
  return <Disc tint={seat}>{initialOf(use(Names), seat)}</Disc>;
}

export function Person({ seat }: { readonly seat: Seat }): ReactNode {
  return (
    <span className={styles.person}>
      <Avatar seat={seat} />
      <span className="ellipsis">{use(Names)[seat]}</span>
    </span>
  );
}
