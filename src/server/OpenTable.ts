import { initialTransition } from 'xstate';
import type { Ask } from '../../machines/core/advisor.ts';
import { GameFault } from '../../machines/core/faults.ts';
import type { Game, Seat } from '../../machines/core/game.ts';
import type { Match } from '../../machines/core/match.ts';
import { resume } from '../../machines/core/resume.ts';
import { advance } from '../../machines/core/run.ts';
import { FORMAT } from '../../machines/core/save.ts';
import { matchAfter } from '../../machines/host/attempt.ts';
import { aged } from '../../machines/host/clock.ts';
import type { Update } from '../../machines/host/protocol.ts';
import { roomMachine, type RoomSnapshot } from '../../machines/room/machine.ts';
import { comesTooLate, seatsOf, type Action, type Moved } from '../../machines/room/room.ts';
import { Attendee, type Client } from './Attendee.ts';
import { seatedSetup } from './founding.ts';
import { Journal } from './Journal.ts';
import { LiveGame } from './LiveGame.ts';
import type { Dated, Founding } from './records.ts';
import { statusOf } from './status.ts';
import type { End, Store } from './store/Store.ts';

/** What an open table needs of its server. */
export interface Services {
  readonly store: Store;
  readonly ask: Ask;
  onWritten(length: number): void;
  /** Somebody has come or gone. */
  onAttendance(): void;
  onStoreError(error: unknown): void;
  /** The table in memory has a record that the database no longer has. */
  onLost(this: void): void;
  /** A move was refused for a fault of the game. The table goes on. */
  onGameFault(fault: GameFault): void;
  /** A bug. The table cannot go on as it is in memory. */
  onFault(this: void, error: unknown): void;
}

/** A table in this server's memory: a cache of its records, with those who attend it here. */
export class OpenTable {
  readonly id: string;
  readonly founding: Founding;
  readonly rules: Game;
  readonly journal: Journal;
  room: RoomSnapshot;
  game: LiveGame | undefined;
  /** When the latest move was made. */
  movedAt: number | undefined;
  /** The seats that are connected to any server. */
  present: readonly Seat[] = [];
  readonly #services: Services;
  readonly #attendees = new Set<Attendee>();
  #isClosed = false;

  constructor(
    id: string,
    rules: Game,
    founding: Founding,
    events: readonly Dated[],
    end: End,
    services: Services,
  ) {
    this.id = id;
    this.rules = rules;
    this.founding = founding;
    this.#services = services;
    const input = { creator: founding.creator, places: founding.places };
    this.room = events.reduce(advance, initialTransition(roomMachine, input)[0]);
    this.journal = new Journal(services.store, id, end, {
      onWritten: (event, length) => {
        services.onWritten(length);
        this.#apply(event);
      },
      onFound: (event) => {
        this.#apply(event);
        if (event.type !== 'moved') return;
        this.game?.host.send({ ...event, type: 'catchUp', ageMs: Date.now() - event.at });
      },
      onLost: services.onLost,
    });
    this.#startIfSeated(events.filter((event) => event.type === 'moved'));
  }

  get isAttended(): boolean {
    return this.#attendees.size > 0;
  }

  /** The seats that are connected to this server. */
  get seatsHere(): Seat[] {
    const keys = new Set([...this.#attendees].map(({ client }) => client.key));
    return [...keys].flatMap((key) => seatsOf(this.room.context, key));
  }

  attend(client: Client): Attendee {
    const attendee = new Attendee(client);
    if (this.#isClosed) {
      client.drop();
      return attendee;
    }
    this.#attendees.add(attendee);
    const before = this.present;
    this.#services.onAttendance();
    if (this.game) this.#link(attendee, this.game);
    else if (this.present === before) this.#tell(attendee);
    return attendee;
  }

  leave(attendee: Attendee): void {
    if (!this.#attendees.delete(attendee)) return;
    attendee.leave();
    this.#services.onAttendance();
  }

  setPresent(seats: readonly Seat[]): void {
    if (seats.join() === this.present.join()) return;
    this.present = seats;
    this.game?.notePresent(seats);
    this.#tellAll();
  }

  /** False if the room's chart does not take it. */
  act(action: Action): Promise<boolean> {
    return this.journal.write(action, () => this.room.can(action));
  }

  close(): void {
    this.#isClosed = true;
    const attendees = [...this.#attendees];
    this.#attendees.clear();
    this.game?.stop();
    for (const { client } of attendees) client.drop();
  }

  #apply(event: Dated): void {
    this.room = advance(this.room, event);
    // The host tells of a move.
    if (event.type === 'moved') this.movedAt = event.at;
    else {
      try {
        if (!this.#startIfSeated([])) this.#tellAll();
      } catch (error) {
        this.#services.onFault(error);
      }
      this.#services.onAttendance();
    }
  }

  #replay(records: readonly (Moved & Dated)[]): Match {
    const { game, seed } = this.founding;
    const setup = seatedSetup(this.founding, this.room.context);
    const start = resume(this.rules, { format: FORMAT, game, seed, setup, moves: [] });
    if (!start.ok) throw new GameFault(this.rules, 'it no longer takes this table’s setup.');
    const match = matchAfter(start.value, records);
    const { at } = records.at(-1) ?? {};
    this.movedAt = at;
    return at === undefined ? match : aged(match, Date.now() - at);
  }

  #startIfSeated(records: readonly (Moved & Dated)[]): boolean {
    const isSeated = !this.room.matches('waiting') && !this.room.matches('cancelled');
    if (this.game || !isSeated || this.#isClosed) return false;
    const { ask, onFault } = this.#services;
    const store = (moved: Moved, version: number): Promise<void> => this.#store(moved, version);
    const onGameFault = (fault: GameFault): void => {
      this.#services.onGameFault(fault);
      this.#tellAll();
    };
    const surroundings = { ask, store, onFault, onGameFault };
    const game = new LiveGame(this.#replay(records), this.room.context, surroundings);
    this.game = game;
    game.notePresent(this.present);
    for (const attendee of this.#attendees) this.#link(attendee, game);
    return true;
  }

  async #store(moved: Moved, version: number): Promise<void> {
    const isCurrent = (): boolean =>
      this.room.context.version === version && !comesTooLate(this.room.context, moved);
    const isWritten = await this.journal
      .write(moved, isCurrent)
      .catch((error: unknown) => this.#services.onStoreError(error));
    if (isWritten !== true) throw new Error('The move was not stored');
  }

  #link(attendee: Attendee, { host }: LiveGame): void {
    const seats = seatsOf(this.room.context, attendee.client.key);
    attendee.link(host, seats, (update) => this.#tell(attendee, update));
  }

  #tell(attendee: Attendee, update?: Update): void {
    // One who has just come is told first by the host.
    if (this.game && !attendee.sight) return;
    try {
      attendee.client.tell(statusOf(this, attendee, update));
    } catch (error) {
      attendee.client.fail(error);
    }
  }

  #tellAll(): void {
    for (const attendee of this.#attendees) this.#tell(attendee);
  }
}
