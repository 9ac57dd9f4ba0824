import type { GameTypes } from '../../machines/core/game.ts';
import type { RoomEvent } from '../../machines/room/logic.ts';
import type { Seating } from '../../machines/room/room.ts';
import type { Stored } from './store/Store.ts';

// What the database holds. A change here needs a new version of the schema.

/** A table's record 0. Its setup has a stand-in for each open seat. */
export interface Founding extends Seating {
  readonly game: string;
  readonly seed: string;
  readonly setup: GameTypes['setup'];
  readonly hints: boolean;
}

/** Every later record is an event of the room's chart. */
export type Dated = RoomEvent & { readonly at: number };

export function toStored(record: Founding | RoomEvent): Stored {
  return { at: Date.now(), body: JSON.stringify(record) };
}

export function foundingOf({ body }: Stored): Founding {
  return JSON.parse(body);
}

export function eventOf({ at, body }: Stored): Dated {
  return { ...JSON.parse(body), at };
}
