import type { Seat } from '../core/game.ts';
import { ASKING } from '../core/limits.ts';
import type { Player } from '../core/schema.ts';

// Who sits at a shared table, and what they ask of each other. A device is known by its key, which
// is the hash of its token.

export const PROPOSALS = ['takeback', 'move', 'rematch'] as const;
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
}

export interface AskedMove {
  readonly text: string;
  /** What the others are told: its text if it is public, else its type. */
  readonly shown: string;
}

export interface Room extends Seating {
  /** The number of moves made. */
  readonly version: number;
  /** The number of the latest question, counted from 1. */
  readonly question: number;
  /** Who has said yes to the proposal that stands. */
  readonly agreed: readonly string[];
  /** The move that it asks consent for, unless it is a takeback or a rematch. */
  readonly move?: AskedMove;
  /** The latest proposals. */
  readonly asked: readonly { readonly key: string; readonly version: number }[];
  /** The table of the rematch. */
  readonly next: string | null;
}

/** An answer that names its question counts for that one only. */
export interface Answering {
  readonly question?: number;
}

/** What a device does at a table, short of a move. */
export type Action = { readonly key: string } & (
  | { readonly type: 'join'; readonly name: string }
  | { readonly type: 'free'; readonly seat: Seat }
  | { readonly type: 'fill'; readonly seat: Seat; readonly player: Player }
  | { readonly type: 'leave' }
  | ({ readonly type: 'decline' } & Answering)
  | ({ readonly type: 'propose'; readonly what: Proposal; readonly move?: AskedMove } & Answering)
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

export function firstOpenSeat({ places }: Seating): Seat | undefined {
  const seat = places.findIndex(({ player }) => player === null);
  return seat === -1 ? undefined : seat;
}

/** What a question during the game is about. */
export function subjectOf({ move }: { readonly move?: AskedMove }): Proposal {
  return move ? 'move' : 'takeback';
}

/** Whether the question that an answer names has been withdrawn, declined or passed by a move. */
export function comesTooLate(room: Room, { question }: Answering): boolean {
  return question !== undefined && (question !== room.question || room.agreed.length === 0);
}

/** Whether every other device with a seat has said yes, or need not. */
export function isLastToAgree(
  { places, agreed }: Room,
  key: string,
  excused: readonly string[] = [],
): boolean {
  return places.every((place) => [null, key, ...agreed, ...excused].includes(place.key));
}

export function recentlyAsked({ asked, version }: Room): Room['asked'] {
  return asked.filter((earlier) => earlier.version > version - ASKING.withinMoves);
}

export function hasAskedEnough(room: Room, key: string): boolean {
  return recentlyAsked(room).filter((earlier) => earlier.key === key).length >= ASKING.times;
}
