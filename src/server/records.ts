import type { GameTypes } from '../../machines/core/game.ts';
import type { RoomEvent } from '../../machines/room/logic.ts';
import type { Seating } from '../../machines/room/room.ts';
import type { StoredRecord } from './store/Store.ts';

// What the database holds. A change here needs a new version of the schema.

/** A table's record 0. Its setup has a stand-in for each open seat. */
export interface NewTable extends Seating {
  readonly game: string;
  readonly seed: string;
  readonly setup: GameTypes['setup'];
  readonly hints: boolean;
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
