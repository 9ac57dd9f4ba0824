import type { Profile } from '../../../machines/core/profile.ts';
import type { Player } from '../../../machines/core/schema.ts';
import type { Complaint } from '../../catalog/open.ts';
import type { Placement } from '../storage/KnownGames.ts';
import type { StoredEntry } from '../storage/storedEntries.ts';
import type { Snapshot } from '../storage/snapshots.ts';

// What the page and the import's worker tell each other.

export type Source = File | string;

/** A game of a file, before it is replayed. */
export interface ListedGame {
  readonly players: readonly Player[];
  readonly caption: string;
  readonly moves: number;
  readonly problem?: Complaint;
}

/** A long new game comes with the snapshot that was made while checking it. */
export type Placed = Placement & { readonly snapshot?: Snapshot };

/** What became of one game, or of a file's profile. `file` and `game` count from 0. */
export type Outcome = { readonly file: number; readonly game: number } & (
  | Placed
  | { readonly type: 'profile'; readonly profile: Profile }
  | { readonly type: 'refused'; readonly problem: Complaint }
);

export type ImportJob =
  | { readonly type: 'read'; readonly sources: readonly Source[] }
  /** `only` picks one game of the one file. `stored` is what the browser has already. */
  | { readonly type: 'import'; readonly only?: number; readonly stored: readonly StoredEntry[] };

export type Progress =
  /** `choice` is there for a single file of games to pick from, such as a tournament's. */
  | { readonly type: 'listed'; readonly total: number; readonly choice?: readonly ListedGame[] }
  | { readonly type: 'progressed'; readonly outcomes: readonly Outcome[] }
  | { readonly type: 'finished' };
