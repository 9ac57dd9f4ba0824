import type { EventObject } from 'xstate';
import type { Seat, Standing } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import type { Save } from '../../machines/core/save.ts';
import type { Level } from '../../machines/core/schema.ts';
import { DAY_MS } from '../../machines/core/units.ts';
import type { RequestProblem, Update } from '../../machines/host/protocol.ts';
import type { Answering, Proposal } from '../../machines/room/room.ts';

// What a server and its clients say to each other. docs/protocol.md explains it.

export interface Status {
  readonly table: string;
  readonly game: string;
  /** The number of moves made. */
  readonly version: number;
  readonly seats: readonly Seat[];
  /** Null for an open seat. */
  readonly players: readonly (string | null)[];
  readonly waiting: boolean;
  readonly over: boolean;
  readonly toMove: Seat | null;
  readonly legal: readonly string[];
  readonly seen: object | null;
  readonly clocks?: readonly number[];

  /** All seats that are to decide, `toMove` first. */
  readonly awaited: readonly Seat[];
  readonly standing?: Standing;
  /** The version that the latest move by one of `seats` led to. A time-out is no move of theirs. */
  readonly ownVersion: number;
  /** The latest move for `seats` was a sit-out. */
  readonly satOut?: true;
  /** A seat that has been forfeited is among them while the game goes on. */
  readonly computers: readonly (Level | null)[];
  /** The seats of those who are connected. */
  readonly present: readonly Seat[];
  readonly hints: boolean;
  /** The seats of whoever set the table up, and whether that is this connection. */
  readonly creatorSeats: readonly Seat[];
  readonly isCreator: boolean;
  /** While waiting: the rules that the game will have. */
  readonly setup?: object;
  readonly cancelled?: true;
  /** What is being asked, the seats that have said yes, and the number by which an answer names it. */
  readonly proposal?: {
    readonly what: Proposal;
    /** For a move: its text if it is public, else its type. */
    readonly move?: string;
    readonly seats: readonly Seat[];
    readonly question: number;
  };
  readonly mayPropose?: Proposal;
  /** The moves that this connection may ask the others' consent for. */
  readonly askable?: readonly string[];
  /** For a screen: whether it has a game under way that it could give up. */
  readonly mayLeave?: boolean;
  /** The table of the rematch. */
  readonly next?: string;
  /** Who will sit out if they do not move, and in how many milliseconds. */
  readonly deadline?: { readonly seats: readonly Seat[]; readonly leftMs: number };
  /** The fault of the game at which a computer's move, or the table's own, has failed. */
  readonly fault?: string;
  /** For a screen: the host's own update, with the frames since the last one. */
  readonly view?: Update;
}

export type ErrorCode =
  | 'badRequest'
  | 'noSuchTable'
  | 'tableFull'
  | 'notSeated'
  | 'refused'
  | 'stale'
  | 'notOver'
  | 'tooFast'
  | 'unavailable';

export interface ProtocolError {
  readonly code: ErrorCode;
  readonly message: string;
  /** With `unavailable`: the request may have been carried out, or may yet be. */
  readonly uncertain?: true;
  /** With `tooFast`: how long the limit lasts. */
  readonly retryAfterMs?: number;
  /** The table is kept, but its game is not loaded or has a fault. */
  readonly ofGame?: true;
  /** For a screen: why a move was refused, as data. */
  readonly problem?: RequestProblem;
}

type Nothing = object;

/** Each request's payload and answer. */
interface Exchanges {
  create: [{ game: string; setup: object; hints?: boolean }, { table: string; token: string }];
  join: [{ table: string; name: string; ownToken?: string }, { token: string }];
  attend: [{ table: string; token?: string; screen?: boolean }, Status];
  play: [{ move: string; version: number }, { version: number }];
  save: [Nothing, { save: Save }];
  log: [{ before: number }, { entries: readonly EventObject[]; since: number }];
  free: [{ seat: Seat }, Nothing];
  fill: [{ seat: Seat; level: Level }, Nothing];
  leave: [Nothing, Nothing];
  propose: [{ what: Proposal; move?: string } & Answering, Nothing];
  decline: [Answering, Nothing];
  cover: [{ covered: boolean }, Nothing];
}

export type RequestName = keyof Exchanges;
export type Payload<Name extends RequestName> = Exchanges[Name][0] & { lang?: Language };
export type Answer<Name extends RequestName> = Exchanges[Name][1];

/** The answer of `GET server.json`. */
export interface ServerInfo {
  /** Where other devices reach the server. Null if it listens on loopback alone. */
  readonly address: string | null;
}

export const INFO_PATH = 'server.json';

/** How long a server keeps a table after its last move. */
export const TABLE_LIFE_MS = 30 * DAY_MS;

/** The creator belongs to a table even with no seat at it. */
export function isMember({ isCreator, seats }: Status): boolean {
  return isCreator || seats.length > 0;
}

export function isDueFor({ awaited, computers }: Status, seats: readonly Seat[]): boolean {
  return awaited.some((seat) => seats.includes(seat) && !computers[seat]);
}

export function isWorthRetrying({ code }: ProtocolError): boolean {
  return code === 'tooFast' || code === 'unavailable';
}
