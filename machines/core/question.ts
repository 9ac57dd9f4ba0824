import type { EventObject, StateValue } from 'xstate';
import type { Level } from './schema.ts';
import type { GameTypes, Seat, Seated } from './types.ts';

// What a game's advisor is asked, and what it answers.

/** All that one seat may know of a match, as plain data. */
export interface Knowledge<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly seen: T['observation'];
  /** The entries that the seat has been sent. */
  readonly log: readonly T['entry'][];
  readonly state: StateValue;
  readonly seatCount: number;
  readonly forfeited: readonly Seat[];
}

export type LegalMove<T extends GameTypes = GameTypes> = Seated<T['move']> & {
  /** The move in the game's notation. */
  readonly text: string;
};

/** A computer player's level, `hint`, or `review` for the judging of a move that was made. */
export type Purpose = Level;

/** All that an advisor is told. It is plain data, so it can go to a worker. */
export interface Question<T extends GameTypes = GameTypes> extends Knowledge<T> {
  readonly purpose: Purpose;
  readonly legal: readonly LegalMove<T>[];
  /** The advisor's own random stream. */
  readonly seed: string;
  /** How long it may think. Without a limit, the same question gets the same answer. */
  readonly limitMs?: number;
  /** In a review, the move that was made. */
  readonly played?: string;
}

export interface Advice {
  readonly move: string;
  /** What the options that were weighed are worth to the seat. More is better. */
  readonly values: Readonly<Record<string, number>>;
  /** Why it is the best, as data. */
  readonly reasons?: readonly EventObject[];
  /** How the best options would go on, the best first, each with the game's own kind of score. */
  readonly lines?: readonly { readonly moves: readonly string[]; readonly score: string }[];
}

export interface Advisor<T extends GameTypes = GameTypes> {
  /** Once `signal` is aborted, nobody wants the answer. */
  advise(question: Question<T>, signal?: AbortSignal): Advice | Promise<Advice>;
}
