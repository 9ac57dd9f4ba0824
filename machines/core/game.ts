import type { GenericSchema } from 'valibot';
import type { AnyMachineSnapshot, AnyStateMachine, EventObject } from 'xstate';
import type { TimeControl } from './clock.ts';
import type { FileFormat } from './files.ts';
import type { Result } from './result.ts';
import type { Level, Player } from './schema.ts';

/** A place at the table, counted from 0. */
export type Seat = number;

/** Who is looking: a player, the whole room, or a replay that may show every card. */
export type Viewer = Seat | 'nobody' | 'omniscient';

/** A move or a gesture as its chart takes it: with the seat that makes it, for the guards to check. */
export type Seated<Event> = Event & { readonly seat: Seat };

/** The types that one game fills in. */
export interface GameTypes {
  snapshot: AnyMachineSnapshot;
  /** The server sets `online`, for a game whose flow differs across devices. */
  setup: { readonly players: readonly Player[]; readonly online?: boolean };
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

/** The event that takes a chart out of its `setup` state. */
export interface Start<Setup> {
  readonly type: 'start';
  readonly seed: string;
  readonly setup: Setup;
}

/** What a chart emits. */
export interface Logged<Entry> {
  readonly type: 'logged';
  readonly entry: Entry;
}

/** What a game's chart gives to XState's `setup` as its `types`. */
export interface ChartTypes<Position, Event, Entry> {
  context?: Position;
  events?: Event;
  emitted?: Logged<Entry>;
  output?: Standing;
}

export function logged<Entry>(entry: Entry): Logged<Entry> {
  return { type: 'logged', entry };
}

/** A chart's output. */
export interface Standing {
  readonly scores: readonly number[];
  /** Null while the game runs, and after a tie. */
  readonly winner: Seat | null;
}

/** For a game with hidden hands. The host covers them while a shared screen changes hands. */
export interface Cover<T extends GameTypes> {
  readonly hide: T['gesture'];
  readonly reveal: T['gesture'];
  isCovered(snapshot: T['snapshot']): boolean;
}

/** For a game that can be timed. The host keeps the time. */
export interface Clock<T extends GameTypes> {
  /** The move that the host makes for a seat whose time is up. */
  readonly flag: T['move'];
  controlOf(setup: T['setup']): TimeControl | undefined;
  /** How many turns stand. Each earns its increment, and the clock waits for the first. */
  turns(snapshot: T['snapshot']): number;
}

/** For a game in which the latest turn can be undone. */
export interface Takeback<T extends GameTypes> {
  readonly move: T['move'];
  /** How many turns stand. An offer or a claim is none. */
  turns(snapshot: T['snapshot']): number;
}

/**
 * All that the host, the saves, the command line and the tests know about a game.
 *
 * The members are methods so that a `Game<Chess>` is also a plain `Game`. That is safe as long as
 * a game is handed only the snapshots and moves that it produced, which `match.ts` sees to.
 */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Deterministic: no `after`, no `invoke`, and all chance comes from the seed. */
  readonly machine: AnyStateMachine;
  readonly setupSchema: GenericSchema<unknown, T['setup']>;
  /** The setup of the next game between the same players, given how this one ended. */
  rematch(setup: T['setup'], seen: T['observation']): T['setup'];
  /** The seats whose decision the game waits for, the one to move first. */
  awaited(snapshot: T['snapshot']): Seat[];
  /** A seat's moves that are worth asking the chart about. The guards decide which are legal. */
  candidates(snapshot: T['snapshot'], seat: Seat): T['move'][];
  /** Called only for a move that the chart has turned down, by the mover or of a candidate's type. */
  explainRefusal(snapshot: T['snapshot'], move: Seated<T['move']>): T['refusal'];
  /** Lists what the viewer may see. A hidden card has no identity in it. */
  observe(snapshot: T['snapshot'], viewer: Viewer): T['observation'];
  /** The scores so far. At the end it is the chart's output. */
  standing(snapshot: T['snapshot']): Standing;
  /** Never throws. The move has a seat only if the text names one. */
  parseMove(
    text: string,
    snapshot: T['snapshot'],
  ): Result<T['move'] & { readonly seat?: Seat }, T['refusal']>;
  /** `speaker` is the seat that a text with no seat stands for, where that is not the mover. */
  formatMove(move: Seated<T['move']>, snapshot: T['snapshot'], speaker?: Seat): string;

  /** Takes a seat out of the game at any time, if the setup has `online: true`. */
  readonly giveUp: T['move'];
  /** Made for a seat that keeps the others waiting across devices. */
  readonly sitOut?: T['move'];
  /** A move that asks something of the others, so that a guest may not repeat it without end. */
  readonly offer?: T['move'];

  /** Its computer's levels, where they are not the usual three. */
  readonly levels?: readonly Level[];
  /** For a setup that can switch hints off. */
  allowsHints?(setup: T['setup']): boolean;
  readonly cover?: Cover<T>;
  readonly clock?: Clock<T>;
  readonly takeback?: Takeback<T>;
  /** The gestures that a board may send. */
  readonly gestures?: readonly T['gesture']['type'][];
  /** Loads the game's own file formats, beside the save that every game has. */
  formats?(): Promise<readonly FileFormat<T>[]>;
}

/** A game and one moment of it. */
export interface Moment<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly snapshot: T['snapshot'];
}

export function isOver({ snapshot }: Moment): boolean {
  return snapshot.status === 'done';
}

export function isCovered({ game, snapshot }: Moment): boolean {
  return game.cover?.isCovered(snapshot) ?? false;
}

export function toMove({ game, snapshot }: Moment): Seat | null {
  return game.awaited(snapshot)[0] ?? null;
}
