import type { Entry, Move, Setup } from './logic.ts';
import type { machine, Snapshot } from './machine.ts';
import type { Observation } from './observation.ts';

export type Fact =
  | 'onlyCard'
  | 'shedsQueen'
  | 'ducks'
  | 'discards'
  | 'takesNothing'
  | 'leadsLowest'
  | 'huntsQueen'
  | 'passesHighSpade'
  | 'emptiesSuit';

/** A fact of the position, or a count over the playouts. */
export type Reason =
  | { readonly type: Fact }
  | { readonly type: 'shoots'; readonly chance: number }
  | { readonly type: 'stopsMoon'; readonly chance: number; readonly worst: number }
  | { readonly type: 'expects'; readonly points: number };

export interface Hearts {
  id: 'hearts';
  machine: typeof machine;
  snapshot: Snapshot;
  setup: Setup;
  move: Move;
  gesture: never;
  observation: Observation;
  entry: Entry;
  refusal: never;
  reason: Reason;
}
