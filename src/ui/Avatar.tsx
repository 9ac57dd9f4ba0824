import { createContext, memo, use, useMemo, type ReactNode } from 'react';
import type { Seat } from '../../machines/core/types.ts';
import { badgesOf, COLOURS, type Badge, type KeptBadges } from '../text/badges.ts';
import styles from './Avatar.module.css';

/** The players' names by seat, as they are shown. */
export const Names = createContext<readonly string[]>([]);
const Badges = createContext<readonly Badge[]>([]);

export const EveningBadges = createContext<KeptBadges | undefined>(undefined);

interface PeopleProps {
  readonly names: readonly string[];
  readonly children: ReactNode;
}

/** Says who sits where. Avatars are drawn again only when a name changes. */
export function People({ names, children }: PeopleProps): ReactNode {
  const lines = names.join('\n');
  const steady = useMemo(() => lines.split('\n'), [lines]);
  const kept = use(EveningBadges);
  const badges = useMemo(() => badgesOf(steady, kept), [steady, kept]);
  return (
    <Names value={steady}>
      <Badges value={badges}>{children}</Badges>
    </Names>
  );
}

function cssColour(colour: number): string {
  return `var(--player-${colour % COLOURS})`;
}

/** A player's colour, for use in CSS. */
export function usePlayerColour(seat: Seat): string {
  return cssColour(use(Badges)[seat]?.colour ?? seat);
}

interface DiscProps {
  /** A number picks one of the players' colours. */
  readonly tint: number | string;
  readonly children: string;
}

/** A round piece. Whoever draws it says what it stands for. */
export function Disc({ tint, children }: DiscProps): ReactNode {
  return (
    <span
      className={styles.disc}
      style={typeof tint === 'number' ? { '--tint': cssColour(tint) } : undefined}
      data-tint={tint}
      data-avatar={children}
      aria-hidden
    />
  );
}

interface SeatProps {
  readonly seat: Seat;
}

/** A player's disc, as wide as the CSS variable `--disc`. A screen reader passes over it. */
export const Avatar = memo(function Avatar({ seat }: SeatProps): ReactNode {
  const badge = use(Badges)[seat];
  return badge && <Disc tint={badge.colour}>{badge.initial}</Disc>;
});

/** Where there is no room, a name loses what it shares with another: Computer 2 becomes Com…2. */
export function Name({ seat }: SeatProps): ReactNode {
  const [shared, own] = use(Badges)[seat]?.parts ?? [];
  if (!shared) return <span className="ellipsis">{own}</span>;
  return (
    <span className={styles.parted}>
      <span className={styles.cut} data-start={shared} data-end={own} aria-hidden />
      <span className={styles.whole}>{shared + own}</span>
    </span>
  );
}

/** A player's disc and name. */
export const Person = memo(function Person({ seat }: SeatProps): ReactNode {
  return (
    <span className={styles.person}>
      <Avatar seat={seat} />
      <Name seat={seat} />
    </span>
  );
});
