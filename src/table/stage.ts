import type { EventObject } from 'xstate';
import type { GameTypes, Seat } from '../../machines/core/game.ts';
import type { LegalMove } from '../../machines/core/moves.ts';
import { present } from '../../machines/core/result.ts';
import type { Frame } from '../../machines/host/protocol.ts';

// The host is always ahead: it has made the whole move before the table shows its first frame.

/** A move in notation, or a gesture, with what was legal as it was made. */
export interface Sent<T extends GameTypes = GameTypes> {
  readonly action: string | T['gesture'];
  readonly seat: Seat;
  readonly legal: readonly LegalMove<T>[];
}

export interface Stage {
  /** The frames shown since the latest move began. The last is on the screen. */
  readonly trail: readonly Frame[];
  readonly upcoming: readonly Frame[];
  /** The entries of all frames shown. */
  readonly log: readonly EventObject[];
  /** What this screen has sent, until a frame shows it or the host refuses it. */
  readonly sent: Sent | null;
}

export const EMPTY_STAGE: Stage = { trail: [], upcoming: [], log: [], sent: null };

export function shownFrame({ trail }: Stage): Frame {
  return present(trail.at(-1), 'a shown frame');
}

export function logAfter(log: Stage['log'], { entries, replacesLog }: Frame): Stage['log'] {
  if (replacesLog) return entries;
  return entries.length > 0 ? log.concat(entries) : log;
}

export function show({ trail, upcoming, log, sent }: Stage, count: number): Stage {
  const frames = upcoming.slice(0, count);
  const shown = [...trail, ...frames];
  return {
    trail: shown.filter(({ version }) => version === shown.at(-1)?.version),
    upcoming: upcoming.slice(count),
    log: frames.reduce(logAfter, log),
    sent: frames.some(({ by }) => by === null || by === sent?.seat) ? null : sent,
  };
}
