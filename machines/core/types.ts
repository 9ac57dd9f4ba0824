import type { AnyMachineSnapshot, AnyStateMachine, EventObject } from 'xstate';
import type { Clock } from './clock.ts';
import type { Player } from './schema.ts';

// The types in which a game and all its parts are described.

/** A place at the table, counted from 0. */
export type Seat = number;

/** Who is looking: a player, the whole room, or a replay that may show every card. */
export type Viewer = Seat | 'nobody' | 'omniscient';

/** A move or a gesture as its chart takes it: with the seat that makes it, for the guards to check. */
export type Seated<Event> = Event & { readonly seat: Seat };

/** The fields of a setup that the table itself reads. */
export interface Setup {
  readonly players: readonly Player[];
  readonly clock?: Clock;
  readonly hints?: boolean;
  /** Set by the server, for a game that has this option. */
  readonly online?: boolean;
}

/** The types that one game fills in. `defineGame` infers them. */
export interface GameTypes {
  id: string;
  machine: AnyStateMachine;
  snapshot: AnyMachineSnapshot;
  setup: Setup;
  /** A player's decision. Only these are saved. */
  move: EventObject;
  /** An event that decides nothing, such as lifting the cover. It is neither saved nor logged. */
  gesture: EventObject;
  observation: object;
  /** A line of the log, as data. */
  entry: EventObject;
  /** Why a move was not taken, as data. */
  refusal: EventObject;
  /** Why a hint recommends a move, as data. */
  reason: EventObject;
}

/** The event that takes a chart out of its first state. */
export interface Start<GameSetup = Setup> {
  readonly type: 'start';
  readonly seed: string;
  readonly setup: GameSetup;
}

/** What a chart emits. */
export interface Logged<Entry> {
  readonly type: 'logged';
  readonly entry: Entry;
  /** Before the end, only these seats get it. */
  readonly to?: readonly Seat[];
}

/** A chart's output. Higher scores are better, unless it has ranks or names a winner. */
export interface Output {
  readonly scores: readonly number[];
  readonly ranks?: readonly number[];
  readonly winner?: Seat | null;
}

export interface Standing {
  readonly scores: readonly number[];
  /** Counted from 1. Ties share one: 1, 1, 3. */
  readonly ranks: readonly number[];
  /** The seat alone in first place, once the game is over. */
  readonly winner: Seat | null;
}
