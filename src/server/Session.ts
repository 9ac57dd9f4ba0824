import type { Language } from '../../machines/core/language.ts';
import { seatsOf } from '../../machines/room/room.ts';
import { readTableId } from '../online/ids.ts';
import type { Status } from '../online/protocol.ts';
import type { Attendee } from './Attendee.ts';
import type { Limits } from './limits.ts';
import type { OpenTable } from './OpenTable.ts';
import type { Founding } from './records.ts';
import { refusal } from './refusals.ts';
import type { Tables } from './Tables.ts';

/** The way back to a client. */
export interface Line {
  readonly address: string;
  isOpen(): boolean;
  /** Answers the request under way. */
  answer(status: Status): void;
  update(status: Status): void;
  hangUp(): void;
}

/** What the server knows of one connection: its language, its delay, and the table that it attends. */
export class Session {
  language: Language = 'en';
  /** The latest round trip. */
  lagMs = 0;
  visit: { readonly table: OpenTable; readonly attendee: Attendee } | undefined;
  readonly #line: Line;
  readonly #tables: Tables;
  readonly #limits: Limits;
  #abandon = (): void => undefined;

  constructor(line: Line, tables: Tables, limits: Limits) {
    this.#line = line;
    this.#tables = tables;
    this.#limits = limits;
  }

  async create(founding: Founding): Promise<string> {
    if (!(await this.#limits.allows('newTables', this.#line.address))) throw refusal('tooFast');
    return this.#tables.create(founding);
  }

  /** An address that has guessed too often learns nothing more, but its players keep their seats. */
  async lookUp(text: string, key: string | null): Promise<OpenTable> {
    const { address } = this.#line;
    const isBarred = await this.#limits.isUsedUp('failedLookUps', address);
    if (isBarred && key === null) throw refusal('tooFast');
    const id = readTableId(text);
    const table = id === null ? undefined : await this.#tables.find(id);
    const room = table?.room.context;
    const isMember =
      room && (key === null || key === room.creator || seatsOf(room, key).length > 0);
    if (table && isMember) return table;
    if (!(await this.#limits.allows('failedLookUps', address))) throw refusal('tooFast');
    throw refusal(table ? 'wrongToken' : 'noSuchTable');
  }

  /** Resolves when the first status has gone out as the answer. All later ones are updates. */
  attend(table: OpenTable, key: string | null, isScreen: boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.#line.isOpen()) return resolve();
      const before = this.visit;
      let isAnswered = false;
      let hasFailed = false;
      const tell = (status: Status): void => {
        if (hasFailed) return undefined;
        if (isAnswered) return this.#line.update(status);
        this.#line.answer(status);
        isAnswered = true;
        return resolve();
      };
      const drop = (): void => this.#line.hangUp();
      // A client that is hung up on attends anew, and is then told why.
      const fail = (error: unknown): void => {
        if (isAnswered) return drop();
        hasFailed = true;
        reject(error instanceof Error ? error : new Error(String(error)));
        return queueMicrotask(() => table.leave(attendee));
      };
      this.#abandon = resolve;
      const attendee = table.attend({ key, isScreen, tell, drop, fail });
      this.visit = { table, attendee };
      // Only now, so that attending the same table again is no absence.
      before?.table.leave(before.attendee);
    });
  }

  end(): void {
    this.visit?.table.leave(this.visit.attendee);
    this.#abandon();
  }
}
