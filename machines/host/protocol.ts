import type { AnyEventObject, EventObject, StateValue } from 'xstate';
import type { LegalMove } from '../core/question.ts';
import type { MoveProblem } from '../core/readMove.ts';
import type { Save } from '../core/save.ts';
import type { Player } from '../core/schema.ts';
import type { GameTypes, Seat, Standing, Viewer } from '../core/types.ts';

// What crosses a link between a host and a table. All of it is plain JSON.

/** What the host grants a link. */
export interface Access {
  /** The people's seats that it holds. A spectator has none. */
  readonly seats: readonly Seat[];
  /** False for a guest at a server's table, who needs consent for a takeback and cannot call a time-out. */
  readonly isTrusted: boolean;
  /** People at a screen get every beat of a move and, if several share it, the cover. */
  readonly isScreen: boolean;
  /** Of how many moves it gets the log at once. Without, of all. */
  readonly logMoves?: number;
}

export interface Play {
  readonly move: string;
  /** With it, a move for a position that has passed is refused. */
  readonly version?: number;
}

export type Request =
  | ({ readonly type: 'play' } & Play)
  | { readonly type: 'gesture'; readonly gesture: EventObject }
  /** Whether traces hold hidden cards. */
  | { readonly type: 'disclose'; readonly isOn: boolean }
  /** A page of a log that came without its start. */
  | { readonly type: 'older'; readonly before: number }
  | { readonly type: 'uncover' | 'lookAway' | 'pause' | 'resume' | 'retry' | 'save' };

/** One microstep of the game's chart, by name. */
export interface TracedStep {
  /** Null for a step that follows by itself. Of a private move it has only the type and the seat. */
  readonly event: AnyEventObject | null;
  readonly state: StateValue;
  readonly transitions: readonly string[];
  /** How many entries it added to the log. */
  readonly logged?: number;
}

/** A frame as the diagram and the inspector see it. */
export interface Trace {
  readonly steps: readonly TracedStep[];
  /** The observation with only the public cards, which the cover shows too. Left out for a guest who is alone at a screen. */
  readonly onlooker?: object;
  /** For a link that has asked for hidden cards: the chart's own context, and the table with all cards open. */
  readonly context?: unknown;
  readonly omniscient?: object;
}

/** One beat: a change on the table, with the passing states around it that change nothing. */
export interface Frame<T extends GameTypes = GameTypes> {
  /** The seat whose move this is a part of. Null for a gesture, and for a link's first frame. */
  readonly by: Seat | null;
  readonly version: number;
  readonly viewer: Viewer;
  readonly seen: T['observation'];
  /** What it adds to the log. A link's first frame has the whole log. */
  readonly entries: readonly T['entry'][];
  /** The entries are the whole log anew: another seat reads it, its secrets are out, or a server has lost moves. */
  readonly replacesLog?: true;
  /** With `logMoves`, only the end of a long log: the moves after version `since`, with so many entries each. */
  readonly tail?: { readonly since: number; readonly sizes: readonly number[] };
  /** From the game's `standing`, if it has one. */
  readonly scores?: readonly number[];
  /** The seats that have given up or run out of time, where the chart has no move for that. */
  readonly forfeited?: readonly Seat[];
  readonly mover: Seat | null;
  readonly state: StateValue;
  /** Only for a screen. */
  readonly trace?: Trace;
}

export interface ClockReading {
  /** Each seat's milliseconds as this was sent. */
  readonly left: readonly number[];
  readonly running: readonly Seat[];
  readonly isPaused: boolean;
}

export type ComputerStatus =
  | { readonly type: 'idle' | 'thinking' }
  | { readonly type: 'failed'; readonly detail: string };

export interface CoverStatus<T extends GameTypes = GameTypes> {
  readonly isCovered: boolean;
  /** Who has the screen, or is to get it. */
  readonly seat: Seat | null;
  /** Whether it is a state of the game's chart. */
  readonly isInChart: boolean;
  /** What may be read under the cover, in a game with private entries. */
  readonly log?: readonly T['entry'][];
  /** That log lacks its start. */
  readonly isLogCut?: boolean;
  /** How many of those entries, the latest, that seat has missed. */
  readonly recap: number;
}

/** How the game stands after its frames. It has none if only the clock or a computer has changed. */
export interface Update<T extends GameTypes = GameTypes> {
  readonly type: 'update';
  readonly game: string;
  readonly players: readonly Player[];
  readonly seats: readonly Seat[];
  /** The number of moves made. */
  readonly version: number;
  readonly frames: readonly Frame<T>[];
  readonly awaited: readonly Seat[];
  /** What the link's seats may play. */
  readonly legal: readonly LegalMove<T>[];
  /** Null until the game is over. */
  readonly standing: Standing | null;
  /** Null while the link needs no cover. */
  readonly cover: CoverStatus<T> | null;
  readonly clock: ClockReading | null;
  readonly computer: ComputerStatus;
}

export interface HostProblem {
  readonly type: 'stale' | 'tooLate' | 'notStored' | 'notOver' | 'needsNoConsent';
}

export type RequestProblem =
  | MoveProblem
  | HostProblem
  | { readonly type: 'gameFault'; readonly outline: string };

export type Reply =
  | { readonly type: 'refused'; readonly problem: RequestProblem }
  | { readonly type: 'saved'; readonly save: Save };

/** A bug, most likely in the game. It ends the link, and so stays in the host's process. */
export interface Fault {
  readonly type: 'fault';
  readonly error: unknown;
}

/** The entries of the moves after version `since`, up to `before`. Without a page, they did not come. */
export interface Paged {
  readonly type: 'paged';
  readonly before: number;
  readonly page?: { readonly entries: readonly EventObject[]; readonly since: number };
}

export type Message = Update | Reply | Paged | Fault;

export interface Link {
  send(request: Request): void;
  close(): void;
}

/** Opens a link. Its first message is an update with one frame. */
export type Connect = (receive: (message: Message) => void) => Link;

/** A link's latest update, and the frame that goes with it. */
export interface Sight {
  readonly update: Update;
  readonly frame: Frame;
}
