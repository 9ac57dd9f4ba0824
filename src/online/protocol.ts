import type { EventObject } from 'xstate';
import type { Language } from '../../machines/core/language.ts';
import type { Save } from '../../machines/core/save.ts';
import type { Level } from '../../machines/core/schema.ts';
import type { Seat, Standing } from '../../machines/core/types.ts';
import { DAY_MS } from '../../machines/core/units.ts';
import type { RequestProblem, Update } from '../../machines/host/protocol.ts';
import type { Answering, Proposal, Terms } from '../../machines/room/room.ts';
import type { Sheet } from '../../machines/room/sheet.ts';

// What a server and its clients say to each other. docs/protocol.md explains it.

export const REACTIONS = ['wellPlayed', 'oops', 'yourTurn', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** Somebody of the evening, whether or not in this game. Others name them by their place in the list. */
export interface Member {
  readonly name: string;
  readonly bot?: Level;
  readonly seat: Seat | null;
  readonly isPresent: boolean;
  /** Whether they play on this connection. */
  readonly isOwn: boolean;
  /** Where too many want to play, the lowest go first. */
  readonly turn: number;
  /** Set for those who have a say in the open question. */
  readonly answer?: 'yes' | 'no' | 'open';
}

/** Who is waited for, and for how many more milliseconds. */
export interface Countdown {
  readonly seats: readonly Seat[];
  readonly leftMs: number;
}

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
  /** How long a player may keep the others waiting. A slow game has its clock instead. */
  readonly waitSeconds?: number;
  /** In a slow game: the days for each move. */
  readonly days?: number;
  /** The evening's first table, whose link and code lead to the game that is on now. */
  readonly code: string;
  readonly evening: {
    readonly games: number;
    readonly players: readonly { readonly name: string; readonly wins: number }[];
  };
  /** The same people as in `evening`, in the order in which they came. */
  readonly people: readonly Member[];
  /** For a screen: the wins at each kind of game. */
  readonly sheet?: Sheet;
  /** Only in the update that it causes. */
  readonly reaction?: { readonly by: number; readonly what: Reaction };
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
    /** After the game: who of `people` has asked. With `next`, there are the game's terms too. */
    readonly by?: number;
    /** While only the silence of some who are there holds it up: the time until `dismiss` begins it. */
    readonly dismissInMs?: number;
  } & Partial<Terms>;
  readonly mayPropose?: Proposal;
  /** The moves that this connection may ask the others' consent for. */
  readonly askable?: readonly string[];
  /** For a screen: whether it has a game under way that it could give up. */
  readonly mayLeave?: boolean;
  /** The table of the next game. */
  readonly next?: string;
  /** Who will sit out if they do not move. */
  readonly deadline?: Countdown;
  /** Who has gone and holds the game up. After the wait, the others may dismiss them. */
  readonly absence?: Countdown & { readonly endsByItself: boolean };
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

/** The game and the terms that somebody asks for. */
export interface Wishes {
  readonly game: string;
  readonly setup: object;
  readonly hints?: boolean;
  readonly waitSeconds?: number;
}

interface Attending {
  readonly table: string;
  readonly token?: string;
  readonly screen?: boolean;
  /** Attends the evening's game that is on now, in place of the table that is named. */
  readonly latest?: boolean;
  /** Nobody is told that this connection has come or gone. */
  readonly glance?: boolean;
  /** The player does not look at it, as in a hidden tab. */
  readonly away?: boolean;
}

/** Each request's payload and answer. */
interface Exchanges {
  create: [Wishes, { table: string; token: string }];
  join: [{ table: string; name: string; ownToken?: string; wait?: boolean }, { token: string }];
  attend: [Attending, Status];
  play: [{ move: string; version: number }, { version: number }];
  save: [Nothing, { save: Save }];
  log: [{ before: number }, { entries: readonly EventObject[]; since: number }];
  free: [{ seat: Seat }, Nothing];
  fill: [{ seat: Seat; level: Level }, Nothing];
  start: [Nothing, Nothing];
  leave: [Nothing, Nothing];
  dismiss: [Nothing, Nothing];
  propose: [
    { what: Proposal; move?: string; lineup?: readonly object[] } & Partial<Wishes> & Answering,
    Nothing,
  ];
  decline: [Answering, Nothing];
  cover: [{ covered: boolean }, Nothing];
  react: [{ reaction: Reaction }, Nothing];
  away: [Nothing, Nothing];
  pushKey: [Nothing, { key: string }];
  subscribe: [{ subscription: object }, Nothing];
  unsubscribe: [{ endpoint: string }, Nothing];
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
/** The service worker that shows a push message. */
export const PUSH_WORKER_PATH = 'push.js';

export const WAIT_SECONDS = { least: 5, usual: 30, most: 3600 };

/** How long a server keeps a table after its last move, or after its slow clock has run out. */
export const TABLE_LIFE_MS = 30 * DAY_MS;

/** The creator belongs to a table even with no seat at it. */
export function isMember({ isCreator, people }: Status): boolean {
  return isCreator || people.some(({ isOwn }) => isOwn);
}

/** What this connection has said to the open question. Nothing if there is none, or it has no say. */
export function ownAnswer({ people }: Status): Member['answer'] {
  return people.find(({ isOwn, answer }) => isOwn && answer)?.answer;
}

export function isDueFor({ awaited, computers }: Status, seats: readonly Seat[]): boolean {
  return awaited.some((seat) => seats.includes(seat) && !computers[seat]);
}

export function isWorthRetrying({ code }: ProtocolError): boolean {
  return code === 'tooFast' || code === 'unavailable';
}
