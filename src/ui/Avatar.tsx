import { createContext, memo, use, useMemo, type ReactNode } from 'react';
import type { Seat } from '../../machines/core/game.ts';
import styles from './Avatar.module.css';

/** The players' names by seat, as they are shown. */
export const Names = createContext<readonly string[]>([]);

interface PeopleProps {
  readonly names: readonly string[];
  readonly children: ReactNode;
}

/** Says who sits where. Avatars are drawn again only when a name changes. */
export function People({ names, children }: PeopleProps): ReactNode {
  const lines = names.join('\n');
  const steady = useMemo(() => lines.split('\n'), [lines]);
  return <Names value={steady}>{children}</Names>;
}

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

/** A player's colour, for use in CSS. */
export function usePlayerColour(seat: Seat): string {
  return `var(--player-${seat % TINTS})`;
}

interface SeatProps {
  readonly seat: Seat;
}

/** A player's disc, as wide as the CSS variable `--disc`. A screen reader passes over it. */
export const Avatar = memo(function Avatar({ seat }: SeatProps): ReactNode {
  return <Disc tint={seat}>{initialOf(use(Names), seat)}</Disc>;
});

/** A player's disc and name. The name is cut where there is no room. */
export const Person = memo(function Person({ seat }: SeatProps): ReactNode {
  return (
    <span className={styles.person}>
      <Avatar seat={seat} />
      <span className="ellipsis">{use(Names)[seat]}</span>
    </span>
  );
});
