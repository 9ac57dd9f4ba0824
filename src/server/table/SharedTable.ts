import { createActor } from 'xstate';
import { GameFault } from '../../../machines/core/faults.ts';
import { createQueue } from '../../../machines/core/queue.ts';
import { fail, ok, required, type Result } from '../../../machines/core/result.ts';
import type { Positions } from '../../../machines/host/attempt.ts';
import type { Status } from '../../online/protocol.ts';
import { errorFields } from '../log.ts';
import { eventIn } from '../records.ts';
import { Refusal } from '../refusals.ts';
import { UnknownOutcome } from '../store/database.ts';
import { PAGE } from '../store/Store.ts';
import { Attendance, type Presence } from './Attendance.ts';
import { tellAll, type Attendee } from './Attendee.ts';
import type { Decide, Decision } from './decision.ts';
import { NO_PLAN, planOf, type Plan } from './duties.ts';
import { load } from './load.ts';
import { dutiesMachine, type Duties } from './machine.ts';
import type { Services } from './services.ts';
import type { Situation } from './situation.ts';
import { withRecord, type Change, type TableState } from './state.ts';
import { NO_WAITS } from './waits.ts';
import { write } from './write.ts';

function retryLater(): void {}

/**
 * A table in a server's memory, which is only a cache of its records. It takes one request at a
 * time: it decides, appends and tells.
 */
export class SharedTable {
  readonly id: string;
  /** Undefined until it has loaded. */
  state: TableState | undefined;
  readonly #services: Services;
  readonly #queue = createQueue();
  #queued = 0;
  #willCatchUp = false;
  readonly #attendance = new Attendance();
  #plan: Plan = NO_PLAN;
  #duties: Duties | undefined;
  /** A write may yet turn out to be stored. That lasts until some record has its number. */
  #isInDoubt = false;
  #fault: string | undefined;

  constructor(id: string, services: Services) {
    this.id = id;
    this.#services = services;
  }

  get isBusy(): boolean {
    return this.#queued > 0;
  }

  /** Such a wait is kept only in memory. */
  get waitsForSomebody(): boolean {
    return this.#plan.waits !== NO_WAITS && this.#plan.duty !== undefined;
  }

  get presenceHere(): Presence | undefined {
    return this.state && this.#attendance.here(this.state);
  }

  get looking(): ReadonlySet<string> {
    return this.#attendance.looking;
  }

  situation(): Situation {
    const { connected, seats, attendees } = this.#attendance;
    return {
      state: this.#loaded(),
      connected,
      present: seats,
      hasScreens: attendees.some(({ isScreen }) => isScreen),
      waits: this.#plan.waits,
      fault: this.#fault,
    };
  }

  ask<Answer>(decide: Decide<Answer>): Promise<Answer> {
    const receivedAt = Date.now();
    return this.#enqueue(() => this.#serve(decide, receivedAt));
  }

  /** `check` throws if the newcomer may not attend. */
  attend(newcomer: Attendee, check: Decide): Promise<void> {
    const receivedAt = Date.now();
    return this.#enqueue(async () => {
      await this.#serve(check, receivedAt);
      this.#attendance.attendees = [...this.#attendance.attendees, newcomer];
      this.noteAttendance();
      try {
        newcomer.welcome(this.situation());
      } catch (error) {
        this.leave(newcomer);
        throw error;
      }
    });
  }

  /** Reads what another server has written. If it cannot, the next comparison will. */
  catchUp(): void {
    if (this.#willCatchUp) return;
    this.#willCatchUp = true;
    this.#enqueue(async () => {
      this.#willCatchUp = false;
      if (this.state) await this.#readNewRecords();
    }).catch(retryLater);
  }

  leave(attendee: Attendee): void {
    const { attendees } = this.#attendance;
    if (!attendees.includes(attendee)) return;
    this.#attendance.attendees = attendees.filter((other) => other !== attendee);
    this.noteAttendance();
  }

  noteAttendance(): void {
    if (this.#recount()) this.#tellAll();
    this.#services.onAttendance(this.id);
  }

  noteElsewhere(presence: Presence): void {
    this.#attendance.elsewhere = presence;
    if (this.state && this.#recount()) this.#tellAll();
  }

  passOn(reaction: Status['reaction']): void {
    if (this.state) tellAll(this.#attendance.attendees, { ...this.situation(), reaction });
  }

  /** Whoever is still there attends anew, and so gets the table as it is stored. */
  close(): void {
    const { attendees } = this.#attendance;
    this.#duties?.stop();
    this.#duties = undefined;
    this.#attendance.attendees = [];
    this.#plan = NO_PLAN;
    this.#isInDoubt = false;
    this.state = undefined;
    for (const attendee of attendees) attendee.drop();
    this.#services.onAttendance(this.id);
  }

  #enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    this.#queued++;
    return this.#queue(task).finally(() => this.#queued--);
  }

  /** A flag that fell before a request came is stored first, and one that fell later is not. */
  async #serve<Answer>(decide: Decide<Answer>, receivedAt: number): Promise<Answer> {
    if (!this.state) await this.#load();
    const { duty } = this.#plan;
    if (duty && duty.dueAt <= receivedAt) await this.#perform(duty.decide).catch(retryLater);
    return this.#perform(decide);
  }

  /** The database refuses a record that follows a stale state. An answer without one is checked by reading. */
  async #perform<Answer>(decide: Decide<Answer>, isFresh = false): Promise<Answer> {
    const decided = await this.#decide(decide);
    const hasRecord = decided.ok && decided.value.record !== undefined;
    const isSettled = hasRecord ? await this.#append(decided.value) : isFresh;
    if (isSettled) return this.#answerOf(decided);

    const before = this.state;
    await this.#readNewRecords().catch((error: unknown) => this.#fail(error));
    if (hasRecord && this.state === before) throw new Error('The database did not take the record');
    return this.#perform(decide, true);
  }

  async #decide<Answer>(decide: Decide<Answer>): Promise<Result<Decision<Answer>, unknown>> {
    try {
      return ok(await decide(this.situation()));
    } catch (error) {
      return fail(error);
    }
  }

  #answerOf<Answer>(decided: Result<Decision<Answer>, unknown>): Answer {
    if (decided.ok) return decided.value.answer;
    this.#tellOfFault(decided.problem);
    throw decided.problem;
  }

  /** False if another server has taken the number. */
  async #append(decision: Decision<unknown>): Promise<boolean> {
    const { store, snapshots, onWritten } = this.#services;
    const { positions } = decision;
    const before = this.#loaded();
    const change = await write(store, before, decision).catch((error: unknown) =>
      this.#fail(error),
    );
    if (!change) return false;
    if (positions) snapshots.writeIfDue(before, change.state.room.context.version);
    // The next player is not charged for the time that the database took.
    this.#apply(
      positions ? { positions, state: { ...change.state, movedAt: Date.now() } } : change,
    );
    onWritten(this.id, change.state);
    return true;
  }

  /** Begins with the latest known record, to see that it is still there after a failover. */
  async #readNewRecords(): Promise<void> {
    const { store, log } = this.#services;
    const { end } = this.#loaded();
    const [known, ...found] = await store.read(this.id, end.length - 1);
    if (known?.at !== end.at) {
      log.warn({ table: this.id }, 'the database has lost a record');
      this.close();
      return this.#load();
    }
    try {
      for (const record of found)
        this.#apply(withRecord(this.#loaded(), eventIn(record), record.at));
    } catch (error) {
      // The other server has other rules.
      log.error({ table: this.id, ...errorFields(error) }, 'table closed after a fault');
      this.close();
      throw error;
    }
    if (found.length === PAGE - 1) await this.#readNewRecords();
  }

  async #load(): Promise<void> {
    const { store, snapshots, onNotLoaded } = this.#services;
    this.state = await load(store, snapshots, this.id).catch((error: unknown) => {
      if (this.#queued === 1) onNotLoaded(this.id);
      throw error;
    });
    this.#recount();
  }

  /** While an earlier write may yet be stored, a later try cannot be said to have changed nothing. */
  #fail(cause: unknown): never {
    this.#isInDoubt ||= cause instanceof UnknownOutcome;
    throw this.#isInDoubt ? new UnknownOutcome('A write is in doubt', { cause }) : cause;
  }

  #apply({ state, positions }: Change): void {
    const isMove = positions.length > 0;
    this.state = state;
    this.#isInDoubt = false;
    if (isMove) this.#fault = undefined;
    else this.#attendance.count(state);
    this.#replan();
    this.#tellAll(positions);
    if (!isMove) this.#services.onAttendance(this.id);
  }

  /** True if the set of connected people has changed. */
  #recount(): boolean {
    const hasChanged = this.#attendance.count(this.#loaded());
    this.#replan();
    return hasChanged;
  }

  #replan(): void {
    this.#plan = planOf(this.situation(), this.#attendance.attendees.length > 0);
    // Most tables have no clock and no computer.
    if (this.#plan !== NO_PLAN) this.#duties ??= this.#startDuties();
    this.#duties?.send({ type: 'planned', plan: this.#plan });
  }

  #startDuties(): Duties {
    const { thinkers, log } = this.#services;
    const perform = (decide: Decide): Promise<object> => this.#enqueue(() => this.#perform(decide));
    const onFailure = (error: unknown): void => {
      if (this.#tellOfFault(error)) return;
      log.error({ table: this.id, ...errorFields(error) }, 'move not made');
    };
    return createActor(dutiesMachine, { input: { thinkers, perform, onFailure } }).start();
  }

  /** False for any other error. Everybody hears of a fault once, although a computer meets it every second. */
  #tellOfFault(error: unknown): boolean {
    const fault = error instanceof Refusal ? error.cause : error;
    if (!(fault instanceof GameFault)) return false;
    if (fault.outline === this.#fault) return true;
    this.#fault = fault.outline;
    this.#services.log.error({ table: this.id, ...errorFields(fault) }, 'move met a fault');
    this.#tellAll();
    return true;
  }

  #loaded(): TableState {
    return required(this.state, 'a loaded table');
  }

  #tellAll(positions?: Positions): void {
    tellAll(this.#attendance.attendees, this.situation(), positions);
  }
}
