import type { GenericSchema } from 'valibot';
import type { AnyMachineSnapshot, AnyStateMachine, EventObject } from 'xstate';
import type { Result } from './result.ts';
import type { Player } from './schema.ts';

/** A place at the table, counted from 0. */
export type Seat = number;

/** Who is looking: a player, the whole room, or a replay that may show every card. */
export type Viewer = Seat | 'nobody' | 'omniscient';

/** The types that one game fills in. */
export interface GameTypes {
  snapshot: AnyMachineSnapshot;
  setup: { readonly players: readonly Player[] };
  /** A player's decision. Only these are saved. */
  move: EventObject;
  /** An event that decides nothing, such as lifting the cover. It is never saved. */
  gesture: EventObject;
  observation: object;
  /** A line of the log, as data. */
  entry: EventObject;
  /** Why a move was not taken, as data. */
  refusal: EventObject;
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

export function logged<Entry>(entry: Entry): Logged<Entry> {
  return { type: 'logged', entry };
}

/**
 * What a chart's states tell the table, whatever they are called.
 * A `covered` state is left by the gesture `reveal`, and entered in mid-turn by `cover`.
 */
export type GameTag = 'setup' | 'covered' | 'over';

export interface Standing {
  readonly scores: readonly number[];
  /** Null while the game runs, and after a tie. */
  readonly winner: Seat | null;
}

/**
 * All that the table, the saves, the command line and the tests know about a game.
 *
 * The members are methods so that a `Game<Chess>` is also a plain `Game`. That is safe as long as
 * a game is handed only the snapshots and moves that it produced, which `Match` sees to.
 */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Deterministic: no `after`, no `invoke`, and all chance comes from the seed. */
  readonly machine: AnyStateMachine;
  readonly setupSchema: GenericSchema<unknown, T['setup']>;
  /** The setup of the next game between the same players. */
  rematch(setup: T['setup']): T['setup'];
  /** The seats whose decision the game waits for, the one to move first. */
  awaited(snapshot: T['snapshot']): Seat[];
  /** A seat's moves that are worth asking the chart about. The guards decide which are legal. */
  candidates(snapshot: T['snapshot'], seat: Seat): T['move'][];
  /** Called only for a move that the chart has turned down. */
  explainRefusal(snapshot: T['snapshot'], move: T['move']): T['refusal'];
  /** Lists what the viewer may see. A hidden card has no identity in it. */
  observe(snapshot: T['snapshot'], viewer: Viewer): T['observation'];
  standing(snapshot: T['snapshot']): Standing;
  /** Never throws. */
  parseMove(text: string, snapshot: T['snapshot']): Result<T['move'], T['refusal']>;
  formatMove(move: T['move']): string;
}

export function hasTag(snapshot: AnyMachineSnapshot, tag: GameTag): boolean {
  return snapshot.hasTag(tag);
}

export function toMove<T extends GameTypes>(game: Game<T>, snapshot: T['snapshot']): Seat | null {
  return game.awaited(snapshot)[0] ?? null;
}

/** The one list behind buttons, computer players, the command line and the tests. */
export function legalMoves<T extends GameTypes>(
  game: Game<T>,
  snapshot: T['snapshot'],
  seats: readonly Seat[] = game.awaited(snapshot),
): T['move'][] {
  const candidates = seats.flatMap((seat) => game.candidates(snapshot, seat));
  const distinct = new Map(candidates.map((move) => [game.formatMove(move), move]));
  return [...distinct.values()].filter((move) => snapshot.can(move));
}
