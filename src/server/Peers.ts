import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import type { Seat } from '../../machines/core/game.ts';
import type { Database } from './store/database.ts';

/** Every server repeats who is connected to it this often. One that stops has lost them all. */
export const ROLL_CALL_MS = 10_000;
const SILENCE_MS = 2.5 * ROLL_CALL_MS;

/** A notice names tables, record numbers and seats, never a card. */
const noticeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({
      type: v.literal('written'),
      from: v.string(),
      table: v.string(),
      length: v.number(),
    }),
    v.object({
      type: v.picklist(['arrived', 'present']),
      from: v.string(),
      tables: v.array(v.tuple([v.string(), v.array(v.number())])),
    }),
  ]),
);

export type Attendance = readonly [table: string, seats: readonly Seat[]];

export interface PeerListener {
  isOpen(table: string): boolean;
  onWritten(table: string, length: number): void;
  /** With `wantsAnswer`, the other server does not know yet who is connected here. */
  onPresence(table: string, wantsAnswer: boolean): void;
}

/** The other servers on this database: what they have written, and who is connected to them. */
export class Peers {
  readonly #id = randomUUID();
  readonly #database: Database;
  readonly #listener: PeerListener;
  /** By table, then by server. */
  readonly #heard = new Map<string, Map<string, { seats: readonly Seat[]; at: number }>>();

  constructor(database: Database, listener: PeerListener) {
    this.#database = database;
    this.#listener = listener;
    database.onNotice((text) => this.#receive(text));
  }

  tellWritten(table: string, length: number): void {
    this.#database.notify(JSON.stringify({ type: 'written', from: this.#id, table, length }));
  }

  tellPresence(type: 'arrived' | 'present', tables: readonly Attendance[]): void {
    this.#database.notify(JSON.stringify({ type, from: this.#id, tables }));
  }

  seatsElsewhere(table: string): Seat[] {
    const heard = [...(this.#heard.get(table)?.values() ?? [])];
    return heard.flatMap(({ seats, at }) => (performance.now() - at < SILENCE_MS ? seats : []));
  }

  forget(table: string): void {
    this.#heard.delete(table);
  }

  #receive(text: string): void {
    const read = v.safeParse(noticeSchema, text);
    if (!read.success || read.output.from === this.#id) return;
    const notice = read.output;
    if (notice.type === 'written') return this.#listener.onWritten(notice.table, notice.length);
    for (const [table, seats] of notice.tables) {
      if (!this.#listener.isOpen(table)) continue;
      const servers = this.#heard.get(table) ?? new Map();
      this.#heard.set(table, servers.set(notice.from, { seats, at: performance.now() }));
      this.#listener.onPresence(table, notice.type === 'arrived');
    }
  }
}
