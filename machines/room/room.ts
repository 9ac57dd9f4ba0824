import { OFFER_LIMIT } from '../core/limits.ts';
import type { Player } from '../core/schema.ts';
import type { Seat, Setup } from '../core/types.ts';

// Who sits at a shared table, and what they ask of each other. A device is known by its key, which
// is the hash of its token.

export const PROPOSALS = ['takeback', 'move', 'rematch', 'next'] as const;
export type Proposal = (typeof PROPOSALS)[number];

export interface Place {
  /** Null for an open seat. */
  readonly player: Player | null;
  /** Null unless a person sits there. */
  readonly key: string | null;
}

export interface Seating {
  readonly creator: string;
  readonly places: readonly Place[];
  /** The devices that have come along from an earlier game, and have no seat in this one. */
  readonly onlookers?: readonly string[];
}

/** What players agree to before a game. */
export interface Terms {
  readonly game: string;
  readonly setup: Setup;
  readonly hints: boolean;
  /** How long a player may keep the others waiting. Older records have none. */
  readonly waitSeconds?: number;
}

export interface Latecomer {
  readonly key: string;
  readonly name: string;
}

export interface AskedMove {
  readonly text: string;
  /** What the others are told: its text if it is public, else its type. */
  readonly shown: string;
}

export interface Room extends Seating {
  /** Those who came after the game had begun. */
  readonly latecomers: readonly Latecomer[];
  /** The seats of the invitation that were still open when the creator started. */
  readonly dropped: readonly Seat[];
  /** The number of moves made. */
  readonly version: number;
  /** The number of the latest question, counted from 1. */
  readonly question: number;
  /** Who has said yes to the proposal that stands. */
  readonly agreed: readonly string[];
  /** Who will not play in the next game that it proposes. */
  readonly declined: readonly string[];
  /** The move that it asks consent for, unless that is a takeback. */
  readonly move?: AskedMove;
  /** The next game that it proposes, unless that is a rematch. */
  readonly terms?: Terms;
  /** The latest questions during the game. */
  readonly asked: readonly { readonly key: string; readonly version: number }[];
  /** The table of the next game. */
  readonly next: string | null;
}

/** An answer that names its question counts for that one only. */
export interface Answering {
  readonly question?: number;
}

export interface Asking {
  readonly what: Proposal;
  readonly move?: AskedMove;
  readonly terms?: Terms;
}

/** What a device does at a table, short of a move. */
export type Action = { readonly key: string } & (
  | { readonly type: 'join' | 'joinLate'; readonly name: string }
  | { readonly type: 'free'; readonly seat: Seat }
  | { readonly type: 'fill'; readonly seat: Seat; readonly player: Player }
  | { readonly type: 'start' | 'leave' }
  | ({ readonly type: 'decline' | 'stayOut' } & Answering)
  | ({ readonly type: 'propose' | 'proposeInstead' } & Asking & Answering)
  | ({
      readonly type: 'continue';
      readonly next: string;
      readonly excused?: readonly string[];
    } & Answering)
);

/** One move, or the two that take a turn back. */
export interface Moved extends Answering {
  readonly type: 'moved';
  readonly moves: readonly string[];
  readonly clocks?: readonly number[];
  readonly isOver: boolean;
}

export const OPEN_PLACE: Place = { player: null, key: null };

export function seatsOf({ places }: Seating, key: string | null): Seat[] {
  return key === null
    ? []
    : places.map((_, seat) => seat).filter((seat) => places[seat]?.key === key);
}

export function seatedKeys({ places }: Seating): string[] {
  return places.map(({ key }) => key).filter((key) => key !== null);
}

/** Every device with a person on it, seated or not. */
export function memberKeys(room: Room): string[] {
  const { onlookers = [], latecomers } = room;
  return [...seatedKeys(room), ...onlookers, ...latecomers.map(({ key }) => key)];
}

export function firstOpenSeat({ places }: Seating): Seat | undefined {
  const seat = places.findIndex(({ player }) => player === null);
  return seat === -1 ? undefined : seat;
}

/** What a question during the game is about. */
export function subjectOf({ move }: { readonly move?: AskedMove }): Proposal {
  return move ? 'move' : 'takeback';
}

/** What a question after the game is about. */
export function nextGameOf({ terms }: { readonly terms?: Terms }): Proposal {
  return terms ? 'next' : 'rematch';
}

/** Whether the question that an answer names has been withdrawn, declined or passed by a move. */
export function comesTooLate(room: Room, { question }: Answering): boolean {
  return question !== undefined && (question !== room.question || room.agreed.length === 0);
}

/** Those among `keys` who have said neither yes nor no. */
export function yetToAnswer({ agreed, declined }: Room, keys: readonly string[]): string[] {
  return keys.filter((key) => !agreed.includes(key) && !declined.includes(key));
}

export function recentlyAsked({ asked, version }: Room): Room['asked'] {
  return asked.filter((earlier) => earlier.version > version - OFFER_LIMIT.withinMoves);
}

export function hasAskedEnough(room: Room, key: string): boolean {
  return recentlyAsked(room).filter((earlier) => earlier.key === key).length >= OFFER_LIMIT.times;
}
