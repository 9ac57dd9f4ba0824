import type { RoomEvent } from '../../machines/room/logic.ts';
import type { Seating, Terms } from '../../machines/room/room.ts';
import type { StoredRecord } from './store/Store.ts';
import type { Evening } from './table/evening.ts';

// What the database holds. A change here needs a new version of the schema.

/** A table's record 0. Its setup has a stand-in for each open seat. */
export interface NewTable extends Seating, Terms {
  readonly seed: string;
  /** As this game begins. An evening's first table has none. */
  readonly evening?: Evening;
}

/** Every record after the first is an event of the room's chart. */
export function toStored(record: NewTable | RoomEvent): StoredRecord {
  return { at: Date.now(), body: JSON.stringify(record) };
}

export function newTableIn({ body }: StoredRecord): NewTable {
  return JSON.parse(body);
}

export function eventIn({ body }: StoredRecord): RoomEvent {
  return JSON.parse(body);
}
