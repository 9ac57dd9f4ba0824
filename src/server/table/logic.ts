import { assertEvent, assign, enqueueActions, setup, type AnyEventObject } from 'xstate';
import { GameFault } from '../../../machines/core/faults.ts';
import type { Seat } from '../../../machines/core/game.ts';
import { describe } from '../log.ts';
import { Refusal } from '../refusals.ts';
import { UnknownOutcome } from '../store/database.ts';
import { actors, type Outcome } from './actors.ts';
import type { Attendee } from './Attendee.ts';
import * as table from './context.ts';
import type { Context } from './context.ts';
import type { Task } from './decision.ts';
import type { ComputersMove } from './duties.ts';
import type { TableState } from './state.ts';

type Event =
  | { readonly type: 'task'; readonly task: Task }
  | { readonly type: 'left'; readonly attendee: Attendee }
  | { readonly type: 'elsewhere'; readonly seats: readonly Seat[] }
  | { readonly type: 'evict' | 'replanned' | 'moved' };

const types: { context?: Context; events?: Event; input?: table.TableInput } = {};

/** Timers stand still while the machine sleeps, so a long wait looks at the time of day again. */
const LONGEST_WAIT_MS = 10_000;
/** For a duty that could not be stored, and for a computer that has failed. */
const RETRY_MS = 1000;

function outcomeOf({ output = {} }: AnyEventObject & { output?: Outcome }): Outcome {
  return output;
}

function errorOf({ error }: AnyEventObject & { error?: unknown }): unknown {
  return error;
}

function faultIn(error: unknown): GameFault | undefined {
  const cause = error instanceof Refusal ? error.cause : error;
  return cause instanceof GameFault ? cause : undefined;
}

function wantsAnswer(context: Context): boolean {
  const { plan, answer, attendees } = context;
  if (!plan.awaitsComputer || answer) return false;
  return attendees.length > 0 || table.seatsAPerson(table.stateOf(context));
}

/** What follows from who is there. */
function withAttendance(context: Context): Context {
  const present = table.presentAt(context);
  const isSame = present.join() === context.present.join();
  return table.planned(isSame ? context : { ...context, present });
}

/** Everybody hears of a fault once, although a computer meets it again every second. */
function tellFault(context: Context, fault: GameFault): void {
  context.services.log.error({ table: context.id, ...describe(fault) }, 'move met a fault');
  table.tellAll(context);
}

function welcome(context: Context, attendee: Attendee, { resolve, reject }: Task): void {
  try {
    attendee.tell(table.surroundingsOf(context));
    resolve?.({});
  } catch (error) {
    reject?.(error);
  }
}

/** The actors, delays, guards and actions that the shared table's chart names. */
export const logic = setup({
  types,
  actors,
  delays: {
    untilDuty: ({ context }) => Math.min(table.dutyDueAt(context) - Date.now(), LONGEST_WAIT_MS),
    retry: RETRY_MS,
  },
  guards: {
    aTaskIsDue: ({ context }) => context.queue.length > 0 || table.dutyDueAt(context) <= Date.now(),
    aDutyIsAhead: ({ context }) => context.plan.duty !== undefined,
    needsRecord: ({ context }) => context.work?.decision?.record !== undefined,
    isFresh: ({ context }) => table.workOf(context).isFresh,
    hasChanged: ({ event }) => outcomeOf(event).change !== undefined,
    hasMore: ({ event }) => outcomeOf(event).hasMore === true,
    isLost: ({ event }) => outcomeOf(event).isLost === true,
    anAnswerIsWanted: ({ context }) => wantsAnswer(context),
    noAnswerIsWanted: ({ context }) => !wantsAnswer(context),
  },
  actions: {
    noteLoaded: assign(({ context }, state: TableState) => withAttendance({ ...context, state })),
    enqueue: assign(({ context, event }) => {
      assertEvent(event, 'task');
      return { queue: [...context.queue, event.task] };
    }),
    takeTask: assign(({ context }) => table.withNextTask(context)),
    decideAnew: assign(({ context }) => ({
      work: table.decided(context, { ...table.workOf(context), isFresh: true }),
    })),

    keepAndTell: enqueueActions(({ context, event, enqueue }) => {
      const { change } = outcomeOf(event);
      if (!change) return;
      const { state, course } = change;
      const isMove = course.length > 0;
      const kept = { ...context, state, isInDoubt: false };
      const after = isMove
        ? table.planned({ ...kept, answer: undefined, fault: undefined })
        : withAttendance(kept);
      enqueue.assign(after);
      enqueue(() => table.tellAll(after, course));
      if (!isMove) enqueue(() => after.services.onAttendance(after.id));
      else if (wantsAnswer(context)) enqueue.raise({ type: 'moved' });
    }),

    noteFailure: assign(({ context, event }) => {
      const cause = errorOf(event);
      const isInDoubt = context.isInDoubt || cause instanceof UnknownOutcome;
      // While an earlier try may yet be stored, a later one cannot be said to have changed nothing.
      const error = isInDoubt ? new UnknownOutcome('A write is in doubt', { cause }) : cause;
      return { isInDoubt, work: { ...table.workOf(context), decision: undefined, error } };
    }),

    answer: enqueueActions(({ context, enqueue }) => {
      const { task, isDuty, decision, error } = table.workOf(context);
      const { id, services } = context;
      if (decision?.admits) {
        const { admits } = decision;
        const after = withAttendance({ ...context, attendees: [...context.attendees, admits] });
        enqueue.assign(after);
        if (after.present !== context.present) enqueue(() => table.tellAll(after, [], admits));
        enqueue(() => welcome(after, admits, task));
        enqueue(() => services.onAttendance(id));
      } else if (decision) {
        enqueue(() => task.resolve?.(decision.answer));
      } else {
        const fault = faultIn(error);
        if (fault && fault.outline !== context.fault) {
          enqueue.assign({ fault: fault.outline });
          enqueue(({ context: after }) => tellFault(after, fault));
        }
        if (isDuty) enqueue.assign(({ context: failed }) => table.postponed(failed, RETRY_MS));
        if (isDuty && !fault)
          enqueue(() => services.log.error({ table: id, ...describe(error) }, 'move not made'));
        enqueue(() => task.reject?.(error));
      }
    }),

    noteLeft: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'left');
      const attendees = context.attendees.filter((attendee) => attendee !== event.attendee);
      const after = withAttendance({ ...context, attendees });
      enqueue.assign(after);
      if (after.present !== context.present) enqueue(() => table.tellAll(after));
      enqueue(() => after.services.onAttendance(after.id));
      enqueue.raise({ type: 'replanned' });
    }),
    noteElsewhere: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'elsewhere');
      const after = withAttendance({ ...context, elsewhere: event.seats });
      enqueue.assign(after);
      if (after.present !== context.present) enqueue(() => table.tellAll(after));
      enqueue.raise({ type: 'replanned' });
    }),

    noteAnswer: enqueueActions(({ context, enqueue }, answer: ComputersMove) => {
      enqueue.assign(table.planned({ ...context, answer }));
      enqueue.raise({ type: 'replanned' });
    }),
    noteComputersFailure: enqueueActions(({ context, event, enqueue }) => {
      const error = errorOf(event);
      const fault = faultIn(error);
      if (!fault) {
        enqueue(() =>
          context.services.log.error({ table: context.id, ...describe(error) }, 'computer failed'),
        );
      } else if (fault.outline !== context.fault) {
        enqueue.assign({ fault: fault.outline });
        enqueue(({ context: after }) => tellFault(after, fault));
      }
    }),

    dropAttendees: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ attendees: [] });
      for (const attendee of context.attendees) enqueue(() => attendee.drop());
      enqueue(() => context.services.onAttendance(context.id));
    }),
    startOver: enqueueActions(({ context, enqueue }) => {
      const { task, isDuty } = table.workOf(context);
      const queue = isDuty ? context.queue : [task, ...context.queue];
      enqueue.assign({ queue, isInDoubt: false, plan: table.NO_PLAN, answer: undefined });
      enqueue(() =>
        context.services.log.warn({ table: context.id }, 'the database has lost a record'),
      );
    }),
    refuseAll: ({ context, event }) => {
      for (const { reject } of context.queue) reject?.(errorOf(event));
    },
  },
});
