import type { EventObject } from 'xstate';
import type { LegalMove } from '../../machines/core/question.ts';
import { required } from '../../machines/core/result.ts';
import type { GameTypes, Seat } from '../../machines/core/types.ts';
import type { Frame } from '../../machines/host/protocol.ts';

// The host is always ahead: it has made the whole move before the table shows its first frame.

/** A move in notation, or a gesture, with what was legal as it was made. */
export interface Sent<T extends GameTypes = GameTypes> {
  readonly action: string | T['gesture'];
  readonly seat: Seat;
  readonly legal: readonly LegalMove<T>[];
}

/** How far the screen has come through the host's frames. */
export interface Shown {
  /** The frames shown since the latest move began. The last is on the screen. */
  readonly trail: readonly Frame[];
  /** The latest frames shown, the trail included, for the diagram's timeline. */
  readonly history: readonly Frame[];
  readonly upcoming: readonly Frame[];
  /** The entries of all frames shown. */
  readonly log: readonly EventObject[];
  /** The version after which the log begins. It is 0 unless the host has left the start out. */
  readonly logSince: number;
  /** How many entries have been put in front of the log. Counted from there, an entry keeps its place. */
  readonly olderCount: number;
  /** What this screen has sent, until a frame shows it or the host refuses it. */
  readonly sent: Sent | null;
}

/** Beyond this, the history begins afresh, and what came before is worked out again where that can be done. */
const FRAMES_KEPT = 600;

export const NOTHING_SHOWN: Shown = {
  trail: [],
  history: [],
  upcoming: [],
  log: [],
  logSince: 0,
  olderCount: 0,
  sent: null,
};

export function shownFrame({ trail }: Shown): Frame {
  return required(trail.at(-1), 'a shown frame');
}

export function bringsLogAnew({ replacesLog, tail }: Frame): boolean {
  return replacesLog === true || tail !== undefined;
}

/** How many of a tail's entries are of the moves after a version. */
export function countAfter({ since, sizes }: NonNullable<Frame['tail']>, version: number): number {
  return sizes.slice(Math.max(0, version - since)).reduce((sum, size) => sum + size, 0);
}

export function logAfter(log: Shown['log'], frame: Frame): Shown['log'] {
  const { entries } = frame;
  if (bringsLogAnew(frame)) return entries;
  return entries.length > 0 ? log.concat(entries) : log;
}

/** Shows so many of the upcoming frames. */
export function show(before: Shown, count: number): Shown {
  const { trail, history, upcoming, log, logSince, olderCount, sent } = before;
  const frames = upcoming.slice(0, count);
  const shown = [...trail, ...frames];
  const anew = frames.findLast(bringsLogAnew);
  return {
    trail: shown.filter(({ version }) => version === shown.at(-1)?.version),
    history: [...(history.length > FRAMES_KEPT ? trail : history), ...frames],
    upcoming: upcoming.slice(count),
    log: frames.reduce(logAfter, log),
    logSince: anew ? (anew.tail?.since ?? 0) : logSince,
    olderCount: anew ? 0 : olderCount,
    sent: frames.some(({ by }) => by === null || by === sent?.seat) ? null : sent,
  };
}
