import { createQueue } from '../../machines/core/queue.ts';
import type { RoomEvent } from '../../machines/room/logic.ts';
import { eventOf, toStored, type Dated } from './records.ts';
import type { Store } from './store/Store.ts';

export interface Reader {
  /** A record that this server has written, and how many the table has now. */
  onWritten(event: Dated, length: number): void;
  /** One that it has found in the database. */
  onFound(event: Dated): void;
}

/** One table's records, read and written in turn. */
export class Journal {
  readonly #store: Store;
  readonly #table: string;
  readonly #reader: Reader;
  readonly #inTurn = createQueue();
  #length: number;

  constructor(store: Store, table: string, length: number, reader: Reader) {
    this.#store = store;
    this.#table = table;
    this.#length = length;
    this.#reader = reader;
  }

  /** Reads what is new. With a length, only if that is more than has been read. */
  catchUp(length = Infinity): Promise<void> {
    return this.#inTurn(async () => {
      if (length > this.#length) await this.#readOn();
    });
  }

  /**
   * Writes an event if `isAllowed`. Where another server has taken its number, that server's
   * records are read, and the question is asked again.
   */
  write(event: RoomEvent, isAllowed: () => boolean): Promise<boolean> {
    return this.#inTurn(async () => {
      while (isAllowed()) {
        const stored = toStored(event);
        if (await this.#store.append(this.#table, this.#length, stored)) {
          this.#reader.onWritten({ at: stored.at, ...event }, ++this.#length);
          return true;
        }
        if ((await this.#readOn()) === 0) throw new Error('The table has been deleted');
      }
      return false;
    });
  }

  async #readOn(): Promise<number> {
    const found = await this.#store.read(this.#table, this.#length);
    for (const stored of found) {
      this.#length++;
      this.#reader.onFound(eventOf(stored));
    }
    return found.length;
  }
}
