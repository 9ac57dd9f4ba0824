import type { Log } from '../log.ts';
import type { Store } from '../store/Store.ts';
import type { Thinkers } from '../thinkers.ts';
import type { Snapshots } from './snapshots.ts';
import type { TableState } from './state.ts';

/** What a table needs of its server. */
export interface Services {
  readonly store: Store;
  readonly snapshots: Snapshots;
  readonly thinkers: Thinkers;
  readonly log: Log;
  onWritten(this: void, table: string, state: TableState): void;
  /** Somebody has come or gone, has looked away, or has changed seats. */
  onAttendance(this: void, table: string): void;
  /** Its last request is being refused for that. */
  onNotLoaded(this: void, table: string): void;
}
