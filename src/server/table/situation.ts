import type { Seat } from '../../../machines/core/types.ts';
import type { Status } from '../../online/protocol.ts';
import type { TableState } from './state.ts';

export interface Timer {
  readonly seats: readonly Seat[];
  /** The version that their latest move led to. */
  readonly version: number;
  readonly dueAt: number;
}

export interface Waits {
  /** For those who will sit out. */
  readonly slow?: Timer;
  /** For those who have gone and hold the game up. */
  readonly absent?: Timer & { readonly endsByItself: boolean };
  /** When the next game begins without those who have gone and not answered. */
  readonly nextGameAt?: number;
  /** When it may be begun without those who are there and have not answered. */
  readonly silence?: { readonly question: number; readonly dueAt: number };
}

/** A table's stored state, and what only a running server knows of it. */
export interface Situation {
  readonly state: TableState;
  /** The keys that are connected to any server, and their seats. */
  readonly connected: ReadonlySet<string>;
  readonly present: readonly Seat[];
  readonly hasScreens: boolean;
  readonly waits: Waits;
  readonly reaction?: Status['reaction'];
  /** Names the part of the game at which a move has just failed. */
  readonly fault?: string;
}
