import { assertEvent, assign, enqueueActions, raise, setup, type AnyEventObject } from 'xstate';
import { GameFault } from '../../../machines/core/faults.ts';
import type { Seat } from '../../../machines/core/game.ts';
import { present } from '../../../machines/core/result.ts';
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

function newcomerIn(context: Context): Attendee {
  return present(table.workOf(context).decision?.admits, 'a newcomer');
}

function wantsAnswer(context: Context): boolean {
  const { plan, answer, attendees } = context;
  if (!plan.awaitsComputer || answer) return false;
  return attendees.length > 0 || table.seatsAPerson(table.stateOf(context));
}

/** The error that a task has met, for the actions that take one. */
export function tasksError({ context }: { readonly context: Context }): { error: unknown } {
  return { error: table.workOf(context).error };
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
    mayBeBehind: ({ context }) => !table.workOf(context).isFresh,
    isRefused: ({ context }) => table.workOf(context).decision === undefined,
    admitsNewcomer: ({ context }) => context.work?.decision?.admits !== undefined,
    isDuty: ({ context }) => table.workOf(context).isDuty,
    hasChanged: ({ event }) => outcomeOf(event).change !== undefined,
    hasMore: ({ event }) => outcomeOf(event).hasMore === true,
    isLost: ({ event }) => outcomeOf(event).isLost === true,
    anAnswerIsWanted: ({ context }) => wantsAnswer(context),
    noAnswerIsWanted: ({ context }) => !wantsAnswer(context),
  },
  actions: {
    noteLoaded: assign((_, state: TableState) => ({ state })),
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
      const after = table.withChange(context, change);
      const isMove = change.course.length > 0;
      enqueue.assign(after);
      enqueue(() => table.tellAll(after, change.course));
      if (!isMove) enqueue(() => context.services.onAttendance(context.id));
      if (isMove && wantsAnswer(context)) enqueue.raise({ type: 'moved' });
    }),
    answer: ({ context }) => {
      const { task, decision } = table.workOf(context);
      task.resolve?.(present(decision, 'a decision').answer);
    },
    refuse: ({ context }) => {
      const { task, error } = table.workOf(context);
      task.reject?.(error);
    },
    refuseAll: ({ context, event }) => {
      for (const { reject } of context.queue) reject?.(errorOf(event));
    },
    noteFailure: assign(({ context, event }) => {
      const cause = errorOf(event);
      const isInDoubt = context.isInDoubt || cause instanceof UnknownOutcome;
      // While an earlier try may yet be stored, a later one cannot be said to have changed nothing.
      const error = isInDoubt ? new UnknownOutcome('A write is in doubt', { cause }) : cause;
      return { isInDoubt, work: { ...table.workOf(context), error } };
    }),
    // A computer thinks again, since its answer may have been the cause.
    postponeDuty: assign(({ context }) =>
      table.planned({ ...context, answer: undefined, retryAt: Date.now() + RETRY_MS }),
    ),
    // Everybody hears of a fault once, although a computer meets it again every second.
    tellOfFault: enqueueActions(({ context, enqueue }, { error }: { error: unknown }) => {
      const fault = faultIn(error);
      if (!fault || fault.outline === context.fault) return;
      enqueue.assign({ fault: fault.outline });
      enqueue(({ context: after }) => table.tellAll(after));
      enqueue(() =>
        context.services.log.error({ table: context.id, ...describe(fault) }, 'move met a fault'),
      );
    }),
    logFailure: ({ context: { id, services } }, { error }: { error: unknown }) => {
      if (!faultIn(error)) services.log.error({ table: id, ...describe(error) }, 'move not made');
    },
    startOver: assign(({ context }) => {
      const { task, isDuty } = table.workOf(context);
      const queue = isDuty ? context.queue : [task, ...context.queue];
      return { queue, attendees: [], isInDoubt: false, plan: table.NO_PLAN, answer: undefined };
    }),
    logLoss: ({ context: { id, services } }) =>
      services.log.warn({ table: id }, 'the database has lost a record'),

    addNewcomer: assign({
      attendees: ({ context }) => [...context.attendees, newcomerIn(context)],
    }),
    welcome: ({ context }) => {
      const { task } = table.workOf(context);
      try {
        newcomerIn(context).welcome(table.surroundingsOf(context));
        task.resolve?.({});
      } catch (error) {
        task.reject?.(error);
      }
    },
    removeAttendee: assign(({ context, event }) => {
      assertEvent(event, 'left');
      return { attendees: context.attendees.filter((attendee) => attendee !== event.attendee) };
    }),
    dropAttendees: ({ context }) => {
      for (const attendee of context.attendees) attendee.drop();
    },
    noteElsewhere: assign(({ event }) => {
      assertEvent(event, 'elsewhere');
      return { elsewhere: event.seats };
    }),
    notePresence: enqueueActions(({ context, enqueue }) => {
      const after = table.planned({ ...context, present: table.presentAt(context) });
      enqueue.assign(after);
      if (after.present.join() !== context.present.join()) enqueue(() => table.tellAll(after));
    }),
    reportAttendance: ({ context: { id, services } }) => services.onAttendance(id),

    noteAnswer: assign(({ context }, answer: ComputersMove) =>
      table.planned({ ...context, answer }),
    ),
    announcePlan: raise({ type: 'replanned' }),
  },
});
