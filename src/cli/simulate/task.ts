import type { Result } from '../../../machines/core/result.ts';
import type { Save } from '../../../machines/core/save.ts';
import type { Level } from '../../../machines/core/schema.ts';
import type { SetupOptions } from '../newGame.ts';

// What `simulate` and its worker threads tell each other.

/** A built-in level, or the path of a bot module. `name` is as it was given. */
export type Entrant = { readonly name: string } & (
  { readonly level: Level } | { readonly path: string }
);

export interface Deal extends Pick<SetupOptions, 'option'> {
  readonly number: number;
  readonly game: string;
  readonly seed: string;
  readonly entrants: readonly Entrant[];
  /** For each game on this deal, the entrants' indices by seat. */
  readonly seatings: readonly (readonly number[])[];
}

/** One entrant's part in a deal. `score` is the mean of its games. */
export interface Share {
  score: number;
  decisions: number;
  ms: number;
}

/** A decision that an entrant is asked for, with the game up to it. */
export interface Decision {
  readonly entrant: number;
  readonly save: Save;
}

export interface Foul extends Decision {
  readonly reason: string;
}

/** A mistake in the game itself, for which no entrant is to blame. */
export interface Fault {
  readonly fault: string;
}

export type Outcome = Result<Share[], Foul | Fault>;

/** Sent before and after a bot module decides, since one that hangs cannot say so itself. */
export interface Heartbeat {
  readonly deal: number;
  readonly deciding: Decision | null;
}
