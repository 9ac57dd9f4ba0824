import { createQueue } from '../../machines/core/queue.ts';
import type { RoomEvent } from '../../machines/room/logic.ts';
import { eventOf, toStored, type Dated } from './records.ts';
import { UnknownOutcome } from './store/database.ts';
import type { End, Store } from './store/Store.ts';

export interface Reader {
  /** A record that this server has written, and how many the table has now. */
  onWritten(event: Dated, length: number): void;
  /** One that it has found in the database. */
  onFound(event: Dated): void;
  /** The database no longer has a record that was read, as after a failover. */
  onLost(): void;
}

/** One table's records, read and written in turn. */
export class Journal {
  readonly #store: Store;
  readonly #table: string;
  readonly #reader: Reader;
  readonly #inTurn = createQueue();
  #end: End;
  #isInDoubt = false;

  constructor(store: Store, table: string, end: End, reader: Reader) {
    this.#store = store;
    this.#table = table;
    this.#end = end;
    this.#reader = reader;
  }

  /** A write may yet turn out to be stored. That lasts until some record has its number. */
  get isInDoubt(): boolean {
    return this.#isInDoubt;
  }

  /** Reads what is new. With a length, only if that is more than has been read. */
  catchUp(length = Infinity): Promise<void> {
    return this.#inTurn(async () => {
      if (length > this.#end.length) await this.#readOn();
    });
  }

  /** Reads again unless the table ends in the database where it ends here. */
  compare({ length, at }: End): Promise<void> {
    return this.#inTurn(async () => {
      if (length !== this.#end.length || at !== this.#end.at) await this.#readOn();
    });
  }

  /**
   * Writes an event if `isAllowed`. Where another server has taken its number, that server's
   * records are read, and the question is asked again.
   */
  write(event: RoomEvent, isAllowed: () => boolean): Promise<boolean> {
    return this.#inTurn(async () => {
      while (isAllowed()) {
        if (await this.#append(event)) return true;
        if ((await this.#readOn()) === 0) throw new Error('The database did not take the record');
      }
      return false;
    });
  }

  async #append(event: RoomEvent): Promise<boolean> {
    const stored = toStored(event);
    try {
      if (!(await this.#store.append(this.#table, this.#end, stored))) return false;
    } catch (error) {
      if (error instanceof UnknownOutcome) this.#isInDoubt = true;
      throw error;
    }
    this.#advance(stored.at);
    this.#reader.onWritten({ at: stored.at, ...event }, this.#end.length);
    return true;
  }

  #advance(at: number): void {
    this.#end = { length: this.#end.length + 1, at };
    this.#isInDoubt = false;
  }

  /** Begins with the latest known record, to see that it is still there. */
  async #readOn(): Promise<number> {
    const [known, ...found] = await this.#store.read(this.#table, this.#end.length - 1);
    if (known?.at !== this.#end.at) {
      this.#reader.onLost();
      throw new Error('The database has lost a record');
    }
    for (const stored of found) {
      this.#advance(stored.at);
      this.#reader.onFound(eventOf(stored));
    }
    return found.length;
  }
}
