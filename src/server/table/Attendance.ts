import type { Seat } from '../../../machines/core/types.ts';
import type { Attendee } from './Attendee.ts';
import { peopleWith } from './evening.ts';
import type { TableState } from './state.ts';

/** The people of an evening who are connected, and those of them who look at the table. */
export type Presence = readonly [connected: readonly number[], looking: readonly number[]];

export const NOBODY: Presence = [[], []];

/** Who is at a table: its connections to this server, and what other servers tell. */
export class Attendance {
  attendees: readonly Attendee[] = [];
  elsewhere = NOBODY;
  /** On any server, as of the latest count. */
  connected: ReadonlySet<string> = new Set();
  looking: ReadonlySet<string> = new Set();
  seats: readonly Seat[] = [];

  /** Undefined if nobody is connected to this server, not even to watch. */
  here({ evening }: TableState): Presence | undefined {
    if (this.attendees.length === 0) return undefined;
    const those = (...wanted: Attendee['attention'][]): number[] =>
      peopleWith(
        evening,
        this.attendees.filter(({ attention }) => wanted.includes(attention)).map(({ key }) => key),
      );
    return [those('looking', 'away'), those('looking')];
  }

  /** True if the set of connected people has changed. */
  count(state: TableState): boolean {
    const { people } = state.evening;
    const keysOf = (numbers: readonly number[]): Set<string> =>
      new Set(people.flatMap(({ key }, person) => (numbers.includes(person) ? (key ?? []) : [])));
    const before = [...this.connected].join();
    const [connected, looking] = this.here(state) ?? NOBODY;
    this.connected = keysOf([...connected, ...this.elsewhere[0]]);
    this.looking = keysOf([...looking, ...this.elsewhere[1]]);
    this.seats = state.room.context.places.flatMap(({ key }, seat) =>
      key !== null && this.connected.has(key) ? seat : [],
    );
    return before !== [...this.connected].join();
  }
}
