import { setImmediate as nextTurn } from 'node:timers/promises';
import { newTableId } from '../online/ids.ts';
import { TABLE_LIFE_MS, type Status } from '../online/protocol.ts';
import { IDLE_TABLES } from './limits.ts';
import { errorFields } from './log.ts';
import { Peers, PRESENCE_INTERVAL_MS, type PresenceAt } from './Peers.ts';
import type { Push } from './push/Push.ts';
import { toStored, type NewTable } from './records.ts';
import { NO_RECORDS, type End } from './store/Store.ts';
import { NOBODY } from './table/Attendance.ts';
import type { Services } from './table/services.ts';
import { SharedTable } from './table/SharedTable.ts';
import type { TableState } from './table/state.ts';

/** A notice can be lost, so every open table is compared with the database this often. */
const CATCH_UP_MS = 3000;
const EXPIRY_CHECK_MS = 3_600_000;
const WAKE_CHECK_MS = 60_000;
/** Tables to a query, and to a notice, which has at most 8,000 bytes. */
const BATCH = { query: 150, notice: 30 };

function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

/** The tables that this server has in memory. Any of them can be dropped at any time. */
export class Tables {
  readonly #services: Services;
  readonly #peers: Peers;
  readonly #push: Push;
  readonly #open = new Map<string, SharedTable>();
  /** Since when nobody has attended them, the longest first. */
  readonly #idle = new Map<string, number>();
  readonly #timers: NodeJS.Timeout[] = [];

  constructor(services: Omit<Services, 'onWritten' | 'onAttendance' | 'onNotLoaded'>, push: Push) {
    const { store } = services;
    this.#push = push;
    this.#services = {
      ...services,
      onWritten: (id, state) => this.#onWritten(id, state),
      onAttendance: (id) => this.#onAttendance(id),
      onNotLoaded: (id) => this.#forget(id),
    };
    this.#peers = new Peers(store.database, {
      isOpen: (id) => this.#open.has(id),
      onWritten: (id, length) => this.#catchUpIf(id, (end) => end.length < length),
      onPresence: (id, wantsAnswer) => this.#onPresence(id, wantsAnswer),
      onReaction: (id, reaction) => this.#open.get(id)?.passOn(reaction),
    });
    this.#repeat(CATCH_UP_MS, () => this.#catchUpAll());
    this.#repeat(PRESENCE_INTERVAL_MS, async () => this.#announcePresence());
    this.#repeat(WAKE_CHECK_MS, async () => {
      for (const id of await store.dueTables(Date.now())) await this.#wake(id);
    });
    this.#repeat(EXPIRY_CHECK_MS, () => store.deleteIdleSince(Date.now() - TABLE_LIFE_MS));
  }

  get size(): number {
    return this.#open.size;
  }

  async create(created: NewTable): Promise<string> {
    const { store, log } = this.#services;
    for (;;) {
      const table = newTableId();
      if (!(await store.append(table, NO_RECORDS, toStored(created)))) continue;
      log.info({ table, game: created.game }, 'table created');
      return table;
    }
  }

  /** It loads at its first request, and may turn out not to exist. */
  open(id: string): SharedTable {
    const known = this.#open.get(id);
    if (known) return known;
    const table = new SharedTable(id, this.#services);
    this.#open.set(id, table);
    this.#markIdle(id);
    return table;
  }

  react(table: SharedTable, reaction: Status['reaction']): void {
    table.passOn(reaction);
    this.#peers.tellReaction(table.id, reaction);
  }

  close(): void {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    for (const table of this.#open.values()) table.close();
  }

  /** Opens a table that nobody may attend, so that it does what is due and its players hear of that. */
  async #wake(id: string): Promise<void> {
    const table = this.open(id);
    // Its game may not be loaded on this server.
    await table.ask(() => ({ answer: {} })).catch(() => undefined);
    this.#onAttendance(id);
  }

  #onWritten(id: string, { end, room }: TableState): void {
    this.#peers.tellWritten(id, end.length);
    this.#push.consider(this.open(id));
    if (room.context.next !== null) void this.#wake(room.context.next);
  }

  #attendanceAt(id: string): PresenceAt | undefined {
    const presence = this.#open.get(id)?.presenceHere;
    return presence && [id, presence];
  }

  #onAttendance(id: string): void {
    const table = this.#open.get(id);
    if (!table) return;
    this.#push.consider(table);
    const here = this.#attendanceAt(id);
    this.#peers.tellPresence('arrived', [here ?? [id, NOBODY]]);
    if (here) this.#idle.delete(id);
    else if (!this.#idle.has(id)) this.#markIdle(id);
  }

  #onPresence(id: string, wantsAnswer: boolean): void {
    this.#noteElsewhere(id);
    const here = wantsAnswer && this.#attendanceAt(id);
    if (here) this.#peers.tellPresence('present', [here]);
  }

  #noteElsewhere(id: string): void {
    this.#open.get(id)?.noteElsewhere(this.#peers.presenceElsewhere(id));
  }

  #announcePresence(): void {
    const attended = [...this.#open.keys()]
      .map((id) => this.#attendanceAt(id))
      .filter((here) => here !== undefined);
    for (const batch of inBatches(attended, BATCH.notice))
      this.#peers.tellPresence('present', batch);
    for (const [id] of attended) this.#noteElsewhere(id);
    this.#evictIdle();
  }

  #markIdle(id: string): void {
    this.#idle.set(id, performance.now());
    if (this.#idle.size > IDLE_TABLES.most) setImmediate(() => this.#evictIdle());
  }

  #evictIdle(): void {
    let spare = this.#idle.size - IDLE_TABLES.most;
    for (const [id, since] of this.#idle) {
      if (spare-- <= 0 && performance.now() - since < IDLE_TABLES.keptMs) return;
      const table = this.#open.get(id);
      if (table?.isBusy || table?.waitsForSomebody) continue;
      this.#forget(id);
      table?.close();
    }
  }

  #forget(id: string): void {
    this.#open.delete(id);
    this.#idle.delete(id);
    this.#peers.forget(id);
  }

  /** One that is loading may have read its last page just too early. */
  #catchUpIf(id: string, isBehind: (end: End) => boolean): void {
    const table = this.#open.get(id);
    if (!table?.state || isBehind(table.state.end)) table?.catchUp();
  }

  async #catchUpAll(): Promise<void> {
    for (const batch of inBatches([...this.#open.keys()], BATCH.query)) {
      for (const [id, { length, at }] of await this.#services.store.ends(batch))
        this.#catchUpIf(id, (end) => end.length !== length || end.at !== at);
      await nextTurn();
    }
  }

  /** Runs a task now, and again each time that it has been done for so long. */
  #repeat(pauseMs: number, task: () => Promise<void>): void {
    const run = async (): Promise<void> => {
      await task().catch((error: unknown) =>
        this.#services.log.warn(errorFields(error), 'database is away'),
      );
      if (this.#timers.includes(timer)) timer.refresh();
    };
    const timer = setTimeout(() => void run(), pauseMs);
    this.#timers.push(timer);
    void run();
  }
}
