import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Advice, Question } from '../../machines/core/advisor.ts';
import { isGameId, loadGame } from '../catalog/list.ts';
import { newTableId } from '../online/ids.ts';
import { TABLE_LIFE_MS } from '../online/protocol.ts';
import { IDLE_TABLES } from './limits.ts';
import { describe, type Log } from './log.ts';
import { OpenTable, type Services } from './OpenTable.ts';
import { Peers, ROLL_CALL_MS, type Attendance } from './Peers.ts';
import { eventOf, foundingOf, toStored, type Founding } from './records.ts';
import { notLoaded } from './refusals.ts';
import { NO_RECORDS, type End, type Store } from './store/Store.ts';

/** A notice can be lost, so every open table is compared with the database this often. */
const CATCH_UP_MS = 3000;
const EXPIRY_CHECK_MS = 3_600_000;
/** Tables to a query, or to a notice, which has at most 8,000 bytes. */
const BATCH = 150;

export type Think = (game: string, question: Question, signal: AbortSignal) => Promise<Advice>;

function leaveToNextComparison(): void {}

function inBatches<Item>(items: readonly Item[]): Item[][] {
  const count = Math.ceil(items.length / BATCH);
  return Array.from({ length: count }, (_, index) =>
    items.slice(index * BATCH, (index + 1) * BATCH),
  );
}

/** The tables that this server has in memory. Any of them can be dropped at any time. */
export class Tables {
  readonly #store: Store;
  readonly #think: Think;
  readonly #log: Log;
  readonly #peers: Peers;
  readonly #open = new Map<string, OpenTable>();
  /** Since when nobody has attended them, the longest first. */
  readonly #idle = new Map<string, number>();
  readonly #timers: NodeJS.Timeout[] = [];

  constructor(store: Store, think: Think, log: Log) {
    this.#store = store;
    this.#think = think;
    this.#log = log;
    this.#peers = new Peers(store.database, {
      isOpen: (id) => this.#open.has(id),
      onWritten: (id, length) => void this.#catchUp(id, length),
      onPresence: (id, wantsAnswer) => this.#onPresence(id, wantsAnswer),
    });
    this.#repeat(CATCH_UP_MS, () => this.#catchUpAll());
    this.#repeat(ROLL_CALL_MS, async () => this.#callRoll());
    this.#repeat(EXPIRY_CHECK_MS, () => store.deleteIdleSince(Date.now() - TABLE_LIFE_MS));
  }

  get size(): number {
    return this.#open.size;
  }

  async create(founding: Founding): Promise<string> {
    for (;;) {
      const table = newTableId();
      if (!(await this.#store.append(table, NO_RECORDS, toStored(founding)))) continue;
      this.#log.info({ table, game: founding.game }, 'table created');
      return table;
    }
  }

  /** The table as the database has it now, or undefined if there is none. */
  async find(id: string): Promise<OpenTable | undefined> {
    const known = this.#open.get(id);
    if (known) {
      await known.journal.catchUp().catch((error: unknown) => {
        if (this.#open.get(id) === known) throw error;
      });
      return this.#open.has(id) ? this.#open.get(id) : this.find(id);
    }
    const [first, ...later] = await this.#store.read(id, 0);
    if (!first) return undefined;
    const end = { length: 1 + later.length, at: (later.at(-1) ?? first).at };
    if (end.at < Date.now() - TABLE_LIFE_MS) return undefined;
    const founding = foundingOf(first);
    if (!isGameId(founding.game)) throw notLoaded(founding.game);
    const game = await loadGame(founding.game);
    if (this.#open.has(id)) return this.find(id);
    const services = this.#servicesFor(id, founding.game, () => this.#onLost(table));
    const table: OpenTable = new OpenTable(id, game, founding, later.map(eventOf), end, services);
    this.#open.set(id, table);
    this.#markIdle(id);
    return table;
  }

  close(): void {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    for (const id of this.#open.keys()) this.#drop(id);
  }

  #servicesFor(id: string, game: string, onLost: () => void): Services {
    return {
      store: this.#store,
      ask: (question, signal) => this.#think(game, question, signal),
      onWritten: (length) => this.#peers.tellWritten(id, length),
      onAttendance: () => this.#onAttendance(id),
      onStoreError: (error) =>
        this.#log.error({ table: id, ...describe(error) }, 'move not stored'),
      onLost,
      onGameFault: (fault) =>
        this.#log.error({ table: id, ...describe(fault) }, 'move met a fault'),
      onFault: (error) => {
        this.#log.error({ table: id, ...describe(error) }, 'table closed after a fault');
        // Not at once, so that the request that has met it gets its answer.
        setImmediate(() => this.#drop(id));
      },
    };
  }

  /** Its clients attend anew, and so get the table as it is stored. */
  #onLost(table: OpenTable): void {
    if (this.#open.get(table.id) !== table) return;
    this.#log.warn({ table: table.id }, 'the database has lost a record');
    this.#forget(table.id);
    // Not at once, so that the request that has found this out gets its answer.
    setImmediate(() => table.close());
  }

  #onAttendance(id: string): void {
    const table = this.#open.get(id);
    if (!table) return;
    this.#updatePresent(table);
    this.#peers.tellPresence('arrived', [[id, table.seatsHere]]);
    if (table.isAttended) this.#idle.delete(id);
    else if (!this.#idle.has(id)) this.#markIdle(id);
  }

  #onPresence(id: string, wantsAnswer: boolean): void {
    const table = this.#open.get(id);
    if (!table) return;
    this.#updatePresent(table);
    if (wantsAnswer && table.isAttended)
      this.#peers.tellPresence('present', [[id, table.seatsHere]]);
  }

  #updatePresent(table: OpenTable): void {
    const seats = new Set([...table.seatsHere, ...this.#peers.seatsElsewhere(table.id)]);
    table.setPresent([...seats].toSorted((a, b) => a - b));
  }

  #callRoll(): void {
    const attended = [...this.#open.values()].filter(({ isAttended }) => isAttended);
    const roll = attended.map(({ id, seatsHere }): Attendance => [id, seatsHere]);
    for (const batch of inBatches(roll)) this.#peers.tellPresence('present', batch);
    for (const table of attended) this.#updatePresent(table);
    this.#dropIdle();
  }

  #markIdle(id: string): void {
    this.#idle.set(id, performance.now());
    // Not at once: a table that has just been opened is about to be attended.
    if (this.#idle.size > IDLE_TABLES.most) setImmediate(() => this.#dropIdle());
  }

  #dropIdle(): void {
    for (const [id, since] of this.#idle) {
      const isRecent = performance.now() - since < IDLE_TABLES.keptMs;
      if (isRecent && this.#idle.size <= IDLE_TABLES.most) return;
      this.#drop(id);
    }
  }

  #forget(id: string): void {
    this.#open.delete(id);
    this.#idle.delete(id);
    this.#peers.forget(id);
  }

  #drop(id: string): void {
    const table = this.#open.get(id);
    this.#forget(id);
    table?.close();
  }

  async #catchUp(id: string, length: number): Promise<void> {
    await this.#open.get(id)?.journal.catchUp(length).catch(leaveToNextComparison);
  }

  async #compare(id: string, end: End): Promise<void> {
    if (end.length === 0) return this.#drop(id);
    await this.#open.get(id)?.journal.compare(end).catch(leaveToNextComparison);
  }

  async #catchUpAll(): Promise<void> {
    for (const batch of inBatches([...this.#open.keys()])) {
      const ends = await this.#store.ends(batch);
      await Promise.all([...ends].map(([id, end]) => this.#compare(id, end)));
      await nextTurn();
    }
  }

  /** Runs a task now, and again each time that it has been done for so long. */
  #repeat(pauseMs: number, task: () => Promise<void>): void {
    const run = async (): Promise<void> => {
      await task().catch((error: unknown) => this.#log.warn(describe(error), 'database is away'));
      if (this.#timers.includes(timer)) timer.refresh();
    };
    const timer = setTimeout(() => void run(), pauseMs);
    this.#timers.push(timer);
    void run();
  }
}
