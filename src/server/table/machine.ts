import { assertEvent, assign, fromPromise, setup, type Actor } from 'xstate';
import type { Match } from '../../../machines/core/match.ts';
import { required } from '../../../machines/core/result.ts';
import type { Thinkers } from '../thinkers.ts';
import type { Decide } from './decision.ts';
import { computersMove, NO_PLAN, type Duty, type Plan } from './duties.ts';

interface Input {
  readonly thinkers: Thinkers;
  /** Puts a duty in the table's queue. */
  perform(this: void, decide: Decide): Promise<object>;
  onFailure(this: void, error: unknown): void;
}

interface Context extends Input {
  readonly plan: Plan;
  /** What the computer was asked about, and then its move. */
  readonly asked?: Match;
  readonly answer?: Duty;
}

const types: {
  context?: Context;
  input?: Input;
  events?: { readonly type: 'planned'; readonly plan: Plan };
} = {};

/** Timers stand still while the machine sleeps, so a long wait looks at the time of day again. */
const LONGEST_WAIT_MS = 10_000;
const RETRY_MS = 1000;

function delayUntil(duty: Duty | undefined): number {
  return Math.min((duty?.dueAt ?? Infinity) - Date.now(), LONGEST_WAIT_MS);
}

const logic = setup({
  types,
  actors: {
    duty: fromPromise<object, Context>(({ input }) =>
      input.perform(required(input.plan.duty, 'a duty').decide),
    ),
    advisor: fromPromise<Duty, Context>(({ input, signal }) =>
      computersMove(
        required(input.plan.computersTurn, 'a computer’s turn'),
        input.thinkers,
        signal,
      ),
    ),
    move: fromPromise<object, Context>(({ input }) =>
      input.perform(required(input.answer, 'an answer').decide),
    ),
  },
  delays: {
    untilDue: ({ context }) => delayUntil(context.plan.duty),
    restOfPace: ({ context }) => delayUntil(context.answer),
    retry: RETRY_MS,
  },
  guards: {
    aDutyIsAhead: ({ context }) => context.plan.duty !== undefined,
    itIsDue: ({ context }) => delayUntil(context.plan.duty) <= 0,
    aMoveIsWanted: ({ context }) => context.plan.computersTurn !== undefined,
    questionIsMoot: ({ context }) => context.plan.computersTurn?.match !== context.asked,
  },
  actions: {
    notePlan: assign(({ event }) => {
      assertEvent(event, 'planned');
      return { plan: event.plan };
    }),
    noteQuestion: assign({ asked: ({ context }) => context.plan.computersTurn?.match }),
    noteAnswer: assign((_, answer: Duty) => ({ answer })),
    report: ({ context, event }) => context.onFailure('error' in event ? event.error : event),
  },
});

/** All that a table on the server waits for. It gets a new plan with each record, and whenever somebody comes or goes. */
export const dutiesMachine = logic.createMachine({
  id: 'duties',
  description:
    'The moves that a table on the server makes by itself. Each takes the way of a request.',
  context: ({ input }) => ({ ...input, plan: NO_PLAN }),
  type: 'parallel',
  states: {
    timer: {
      description: 'A flag falls, or the table goes on without somebody.',
      initial: 'off',
      states: {
        off: {
          description: 'No clock runs, and nobody is kept waiting.',
          always: { guard: 'aDutyIsAhead', target: 'counting' },
        },
        counting: {
          description: 'The time follows from the records, so a late timer changes nothing.',
          always: { guard: 'itIsDue', target: 'moving' },
          after: { untilDue: 'off' },
          on: { planned: { target: 'off', actions: 'notePlan' } },
        },
        moving: {
          description: 'If another move gets there first, this one is dropped.',
          invoke: {
            id: 'duty',
            src: 'duty',
            input: ({ context }) => context,
            onDone: 'off',
            onError: { target: 'failed', actions: 'report' },
          },
        },
        failed: { description: 'The move was not stored.', after: { retry: 'off' } },
      },
      on: { planned: { actions: 'notePlan' } },
    },

    computer: {
      description: 'It thinks only while somebody attends, or a person’s game waits for it.',
      initial: 'resting',
      states: {
        resting: {
          description: 'People are to decide, or nobody.',
          always: { guard: 'aMoveIsWanted', target: 'thinking', actions: 'noteQuestion' },
        },
        thinking: {
          description: 'Any move ends the search, and so does the last visitor’s leaving.',
          always: { guard: 'questionIsMoot', target: 'resting' },
          initial: 'asking',
          states: {
            asking: {
              description: 'The wait for a thread is not charged to its clock.',
              invoke: {
                id: 'advisor',
                src: 'advisor',
                input: ({ context }) => context,
                onDone: {
                  target: 'pacing',
                  actions: { type: 'noteAnswer', params: ({ event }) => event.output },
                },
                onError: { target: 'failed', actions: 'report' },
              },
            },
            pacing: {
              description: 'A quick answer still waits, so that people can follow.',
              after: { restOfPace: 'moving' },
            },
            moving: {
              description: 'Its move is judged like anybody’s.',
              invoke: {
                id: 'move',
                src: 'move',
                input: ({ context }) => context,
                onError: { target: 'failed', actions: 'report' },
              },
            },
            failed: {
              description: 'It gave no legal answer, or that was not stored.',
              after: { retry: 'asking' },
            },
          },
        },
      },
    },
  },
});

export type Duties = Actor<typeof dutiesMachine>;
