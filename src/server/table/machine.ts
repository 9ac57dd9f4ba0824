import type { Actor } from 'xstate';
import { NO_PLAN } from './context.ts';
import { logic, tasksError } from './logic.ts';

/** The whole way of a request on the server: its table decides, appends and tells. */
export const sharedTableMachine = logic.createMachine({
  id: 'sharedTable',
  description: 'One table in a server’s memory. It is only a cache of its records.',
  context: ({ input }) => ({
    ...input,
    queue: [],
    isInDoubt: false,
    attendees: [],
    elsewhere: [],
    present: [],
    plan: NO_PLAN,
    retryAt: 0,
  }),
  initial: 'loading',
  states: {
    loading: {
      description: 'The records after the latest snapshot are replayed. Requests wait.',
      invoke: {
        id: 'load',
        src: 'load',
        input: ({ context }) => context,
        onDone: {
          target: 'open',
          actions: [{ type: 'noteLoaded', params: ({ event }) => event.output }, 'notePresence'],
        },
        onError: { target: 'closed', actions: 'refuseAll' },
      },
    },

    open: {
      description: 'Clients come and go at any time.',
      type: 'parallel',
      states: {
        tasks: {
          description:
            'Requests and the table’s own duties are done one at a time, the oldest first.',
          initial: 'idle',
          states: {
            idle: {
              description: 'There is nothing to do.',
              always: [
                { guard: 'aTaskIsDue', target: 'deciding', actions: 'takeTask' },
                { guard: 'aDutyIsAhead', target: 'waiting' },
              ],
              on: { evict: '#sharedTable.closed' },
            },
            waiting: {
              description: 'A flag will fall, a slow player sit out or a computer move.',
              always: { guard: 'aTaskIsDue', target: 'deciding', actions: 'takeTask' },
              after: { untilDuty: 'idle' },
              on: { replanned: 'idle', evict: '#sharedTable.closed' },
            },
            deciding: {
              description: 'Any answer without a record has to be true of the database too.',
              always: [
                { guard: 'needsRecord', target: 'appending' },
                { guard: 'mayBeBehind', target: 'reading' },
                { guard: 'isRefused', target: 'failing' },
                {
                  guard: 'admitsNewcomer',
                  target: 'idle',
                  actions: ['addNewcomer', 'notePresence', 'welcome', 'reportAttendance'],
                },
                { target: 'idle', actions: 'answer' },
              ],
            },
            appending: {
              description: 'Of two servers that race, only one gets the record’s number.',
              invoke: {
                id: 'append',
                src: 'append',
                input: ({ context }) => context,
                onDone: [
                  { guard: 'hasChanged', target: 'idle', actions: ['keepAndTell', 'answer'] },
                  { target: 'reading' },
                ],
                onError: { target: 'failing', actions: 'noteFailure' },
              },
            },
            reading: {
              description: 'What other servers have written is told, and the task is decided anew.',
              invoke: {
                id: 'read',
                src: 'read',
                input: ({ context }) => context,
                onDone: [
                  {
                    guard: 'isLost',
                    target: '#sharedTable.loading',
                    actions: ['logLoss', 'dropAttendees', 'startOver', 'reportAttendance'],
                  },
                  { guard: 'hasMore', target: 'reading', reenter: true, actions: 'keepAndTell' },
                  { target: 'deciding', actions: ['keepAndTell', 'decideAnew'] },
                ],
                onError: { target: 'failing', actions: 'noteFailure' },
              },
            },
            failing: {
              description: 'Nothing has changed. A duty is tried again soon.',
              entry: { type: 'tellOfFault', params: tasksError },
              always: [
                {
                  guard: 'isDuty',
                  target: 'idle',
                  actions: [{ type: 'logFailure', params: tasksError }, 'postponeDuty'],
                },
                { target: 'idle', actions: 'refuse' },
              ],
            },
          },
        },

        computer: {
          description: 'It thinks only while somebody attends, or a person’s game waits for it.',
          initial: 'resting',
          states: {
            resting: {
              description: 'Its answer becomes a duty, and is judged like anybody’s move.',
              always: { guard: 'anAnswerIsWanted', target: 'thinking' },
            },
            thinking: {
              description: 'Any move ends the search.',
              invoke: {
                id: 'advisor',
                src: 'advisor',
                input: ({ context }) => context,
                onDone: {
                  target: 'resting',
                  actions: [
                    { type: 'noteAnswer', params: ({ event }) => event.output },
                    'announcePlan',
                  ],
                },
                onError: {
                  target: 'failed',
                  actions: [
                    { type: 'tellOfFault', params: ({ event }) => event },
                    { type: 'logFailure', params: ({ event }) => event },
                  ],
                },
              },
              always: { guard: 'noAnswerIsWanted', target: 'resting' },
              on: { moved: 'resting' },
            },
            failed: { description: 'It is asked again soon.', after: { retry: 'resting' } },
          },
        },
      },
      on: {
        left: { actions: ['removeAttendee', 'notePresence', 'announcePlan', 'reportAttendance'] },
        elsewhere: { actions: ['noteElsewhere', 'notePresence', 'announcePlan'] },
      },
    },

    closed: { description: 'The next request opens the table anew.', type: 'final' },
  },
  on: { task: { actions: 'enqueue' } },
});

export type SharedTable = Actor<typeof sharedTableMachine>;
