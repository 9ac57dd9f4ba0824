import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { REACTIONS, type Status } from '../online/protocol.ts';
import type { Database } from './store/database.ts';
import type { Presence } from './table/Attendance.ts';

/** Every server repeats this often who is connected to it. If it falls silent, they count as gone. */
export const PRESENCE_INTERVAL_MS = 10_000;
const SILENCE_MS = 2.5 * PRESENCE_INTERVAL_MS;

/** A notice names tables, record numbers and people by their number, never a card. */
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
      tables: v.array(v.tuple([v.string(), v.tuple([v.array(v.number()), v.array(v.number())])])),
    }),
    v.object({
      type: v.literal('reaction'),
      from: v.string(),
      table: v.string(),
      reaction: v.object({ by: v.number(), what: v.picklist(REACTIONS) }),
    }),
  ]),
);

export type PresenceAt = readonly [table: string, presence: Presence];

export interface PeerListener {
  isOpen(table: string): boolean;
  onWritten(table: string, length: number): void;
  /** With `wantsAnswer`, the other server does not know yet who is connected here. */
  onPresence(table: string, wantsAnswer: boolean): void;
  onReaction(table: string, reaction: Status['reaction']): void;
}

/** The other servers on this database: what they have written, and who is connected to them. */
export class Peers {
  readonly #id = randomUUID();
  readonly #database: Database;
  readonly #listener: PeerListener;
  /** By table, then by server. */
  readonly #heard = new Map<string, Map<string, { presence: Presence; at: number }>>();

  constructor(database: Database, listener: PeerListener) {
    this.#database = database;
    this.#listener = listener;
    database.onNotice((text) => this.#receive(text));
  }

  tellWritten(table: string, length: number): void {
    this.#database.notify(JSON.stringify({ type: 'written', from: this.#id, table, length }));
  }

  tellPresence(type: 'arrived' | 'present', tables: readonly PresenceAt[]): void {
    this.#database.notify(JSON.stringify({ type, from: this.#id, tables }));
  }

  tellReaction(table: string, reaction: Status['reaction']): void {
    this.#database.notify(JSON.stringify({ type: 'reaction', from: this.#id, table, reaction }));
  }

  presenceElsewhere(table: string): Presence {
    const heard = [...(this.#heard.get(table)?.values() ?? [])]
      .filter(({ at }) => performance.now() - at < SILENCE_MS)
      .map(({ presence }) => presence);
    return [heard.flatMap(([connected]) => connected), heard.flatMap(([, looking]) => looking)];
  }

  forget(table: string): void {
    this.#heard.delete(table);
  }

  #receive(text: string): void {
    const read = v.safeParse(noticeSchema, text);
    if (!read.success || read.output.from === this.#id) return;
    const notice = read.output;
    if (notice.type === 'written') return this.#listener.onWritten(notice.table, notice.length);
    if (notice.type === 'reaction') return this.#listener.onReaction(notice.table, notice.reaction);
    for (const [table, presence] of notice.tables) {
      if (!this.#listener.isOpen(table)) continue;
      const servers = this.#heard.get(table) ?? new Map();
      this.#heard.set(table, servers.set(notice.from, { presence, at: performance.now() }));
      this.#listener.onPresence(table, notice.type === 'arrived');
    }
  }
}
