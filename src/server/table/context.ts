import { GameFault } from '../../../machines/core/faults.ts';
import type { Seat } from '../../../machines/core/game.ts';
import { present as required } from '../../../machines/core/result.ts';
import type { Course } from '../../../machines/host/attempt.ts';
import { awaitedComputer } from '../../../machines/host/computer.ts';
import { seatsOf } from '../../../machines/room/room.ts';
import type { Log } from '../log.ts';
import type { Store } from '../store/Store.ts';
import type { Thinkers } from '../thinkers.ts';
import type { Attendee } from './Attendee.ts';
import type { Decision, Task } from './decision.ts';
import { nextDuty, turnTimerAt, type ComputersMove, type TurnTimer } from './duties.ts';
import type { Snapshots } from './snapshots.ts';
import type { Change, TableState } from './state.ts';
import type { Surroundings } from './status.ts';

/** What a table needs of its server. */
export interface Services {
  readonly store: Store;
  readonly snapshots: Snapshots;
  readonly thinkers: Thinkers;
  readonly log: Log;
  onWritten(this: void, table: string, length: number): void;
  /** Somebody has come or gone, or has changed seats. */
  onAttendance(table: string): void;
}

export interface TableInput {
  readonly id: string;
  readonly services: Services;
}

/** The task in hand. */
export interface Work {
  readonly task: Task;
  readonly isDuty: boolean;
  /** Whether the database has been read since it was taken up. */
  readonly isFresh: boolean;
  readonly decision?: Decision;
  readonly error?: unknown;
}

/** What the table will do by itself. */
interface Plan {
  readonly timer?: TurnTimer;
  readonly duty?: Task;
  readonly awaitsComputer: boolean;
}

export interface Context extends TableInput {
  readonly state?: TableState;
  readonly queue: readonly Task[];
  readonly work?: Work;
  /** A write may yet turn out to be stored. That lasts until some record has its number. */
  readonly isInDoubt: boolean;
  readonly attendees: readonly Attendee[];
  /** The seats that are connected to other servers, and those that are connected to any. */
  readonly elsewhere: readonly Seat[];
  readonly present: readonly Seat[];
  readonly plan: Plan;
  readonly answer?: ComputersMove;
  /** A duty that has failed is not tried again before this. */
  readonly retryAt: number;
  /** It holds until a move gets through. */
  readonly fault?: string;
}

export const NO_PLAN: Plan = { awaitsComputer: false };

export function stateOf({ state }: Context): TableState {
  return required(state, 'a loaded table');
}

export function workOf({ work }: Context): Work {
  return required(work, 'a task');
}

export function surroundingsOf(context: Context): Surroundings {
  const { present, attendees, plan, fault } = context;
  const hasScreens = attendees.some(({ isScreen }) => isScreen);
  return { state: stateOf(context), present, hasScreens, timer: plan.timer, fault };
}

/** The seats that are connected to this server. */
export function seatsHere({ state, attendees }: Context): Seat[] {
  const keys = new Set(attendees.map(({ key }) => key));
  return state ? [...keys].flatMap((key) => seatsOf(state.room.context, key)) : [];
}

export function presentAt(context: Context): Seat[] {
  return [...new Set([...seatsHere(context), ...context.elsewhere])].toSorted((a, b) => a - b);
}

function planOf(context: Context): Plan {
  const state = stateOf(context);
  try {
    const timer = turnTimerAt(state, context.present, context.plan.timer);
    const awaitsComputer = state.match !== undefined && awaitedComputer(state.match) !== undefined;
    return { timer, duty: nextDuty(state, timer, context.answer), awaitsComputer };
  } catch (error) {
    // Whoever attends meets the same fault, and is told of it.
    if (error instanceof GameFault) return NO_PLAN;
    throw error;
  }
}

export function planned(context: Context): Context {
  return { ...context, plan: planOf(context) };
}

/** A move ends all that was about the position before it. Any other record may change the seats. */
export function withChange(context: Context, { state, course }: Change): Context {
  const kept = { ...context, state, isInDoubt: false };
  if (course.length > 0) return planned({ ...kept, answer: undefined, fault: undefined });
  return planned({ ...kept, present: presentAt(kept) });
}

export function dutyDueAt({ plan, retryAt }: Context): number {
  return plan.duty ? Math.max(plan.duty.at, retryAt) : Infinity;
}

export function decided(context: Context, { task, isDuty, isFresh }: Work): Work {
  try {
    return { task, isDuty, isFresh, decision: task.decide(surroundingsOf(context)) };
  } catch (error) {
    return { task, isDuty, isFresh, error };
  }
}

/** A flag that fell before a move came is stored first, and one that fell later is not. */
export function withNextTask(context: Context): Partial<Context> {
  const { queue, plan } = context;
  const [request] = queue;
  const isDuty = !request || dutyDueAt(context) <= request.at;
  const task = required(isDuty ? plan.duty : request, 'a task');
  return {
    queue: isDuty ? queue : queue.slice(1),
    work: decided(context, { task, isDuty, isFresh: false }),
  };
}

export function seatsAPerson({ room }: TableState): boolean {
  return room.context.places.some(({ key }) => key !== null);
}

/** A game that cannot show itself to one connection ends that one, and no other. */
export function tellAll(context: Context, course?: Course): void {
  const table = surroundingsOf(context);
  for (const attendee of context.attendees) {
    try {
      attendee.tell(table, course);
    } catch {
      attendee.drop();
    }
  }
}
