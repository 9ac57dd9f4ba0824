import type { EventObject } from 'xstate';
import type { GameTypes, Logged, Seat } from './types.ts';

/** A move that was made. Each points to the one before, so matches share their common past. */
export interface Played<Entry = EventObject> {
  readonly move: string;
  readonly type: string;
  readonly seat: Seat;
  readonly logged: readonly Logged<Entry>[];
  readonly before: Played<Entry> | null;
}

export interface Forfeit {
  readonly seats: readonly Seat[];
  readonly endsGame: boolean;
}

/** How a match began, what was played and where it stands. A file is written from this. */
export interface MatchRecord<T extends GameTypes = GameTypes> {
  readonly seed: string;
  readonly setup: T['setup'];
  readonly snapshot: T['snapshot'];
  /** The number of moves made. */
  readonly version: number;
  /** What the deal logged. */
  readonly opening: readonly Logged<T['entry']>[];
  readonly latest: Played<T['entry']> | null;
  readonly forfeit?: Forfeit;
}
