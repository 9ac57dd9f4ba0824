import type { ReactNode } from 'react';
import type { EventObject } from 'xstate';
import type { Game } from '../../machines/core/game.ts';
import type { Viewer } from '../../machines/core/types.ts';
import type { Frame } from '../../machines/host/protocol.ts';
import { createStore, useStore } from '../ui/store.ts';

/** A move that was turned down. */
export interface Refusal {
  /** Its type, if the chart's guards refused it. */
  readonly event?: string;
  /** Those that said no, where the host has named them. */
  readonly guards?: readonly string[];
  reason(): string;
}

export interface Watched {
  readonly game: Pick<Game, 'id' | 'machine' | 'cover' | 'gestures' | 'descriptions'>;
  /** Stays the same for as long as one game is on screen. */
  readonly sitting: unknown;
  /** The frames since the latest move. Their last step is the one on screen. */
  readonly trail: readonly Frame[];
  /** The latest frames since the game was opened, the trail included. */
  readonly history: readonly Frame[];
  /** Who has the screen, where it changes hands and entries may be private. */
  readonly reader?: Viewer;
  /** The frames up to a version, where this device holds the game and can work them out. */
  past?(this: void, version: number, seesHidden: boolean, signal: AbortSignal): Promise<Frame[]>;
  sentenceOf?(this: void, entry: EventObject): string;
  /** The types of the events that can be sent now. */
  readonly sendable?: readonly string[];
  readonly refused?: Refusal;
  /** For while the chart covers the board. */
  readonly clocks?: ReactNode;
  /** What the generated tests reach, by the names of states and transitions. */
  readonly covered?: ReadonlySet<string>;
}

/** So much of a long game is worked out again for its timeline. */
export const PAST_MOVES = 300;

/** The chart on screen. The diagram and the inspector follow it, and so never run ahead. */
export const watched = createStore<Watched | null>(null);

/** A screen calls this as it closes, so that its chart is no longer shown. */
export function stopWatching(): void {
  watched.set(null);
}

/** An earlier moment that the timeline stands on, for the board to show too. */
interface Browsed extends Pick<Watched, 'sitting'> {
  readonly frame: Frame;
  /** How many entries the log has gained since. */
  readonly laterEntries: number;
}

export const browsed = createStore<Browsed | null>(null);

/** The earlier moment with its part of the log, unless it is left over from another game. */
export function useEarlier(
  sitting: Watched['sitting'],
  log: readonly EventObject[],
): { frame: Frame; log: readonly EventObject[] } | null {
  const earlier = useStore(browsed);
  if (!earlier || earlier.sitting !== sitting) return null;
  const length = Math.max(0, log.length - earlier.laterEntries);
  return { frame: earlier.frame, log: log.slice(0, length) };
}
