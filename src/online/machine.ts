import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { logic } from './logic.ts';

/** A lost connection is normal. Reconnecting leads back to the same seat and position. */
export const connectionMachine = logic.createMachine({
  id: 'connection',
  description: 'Keeps one device at a table on a server, and gets each move there exactly once.',
  context: ({ input }) => ({
    ...input,
    socket: null,
    status: null,
    pending: input.pending ?? null,
    sentWith: 0,
    tries: 0,
    error: null,
  }),
  initial: 'connected',
  states: {
    connected: {
      description: 'One WebSocket, from opening until it is lost.',
      invoke: { id: 'socket', src: 'socket', input: ({ context }) => context },
      exit: 'forgetSocket',
      initial: 'opening',
      states: {
        opening: {
          description: 'The server has not accepted it yet.',
          tags: 'delayed',
          on: { opened: { target: 'attending', actions: 'noteSocket' } },
        },
        attending: {
          description: 'The answer is the whole position, so nothing that was missed is lost.',
          invoke: {
            id: 'attend',
            src: 'attend',
            input: ({ context }) => context,
            onDone: [
              { guard: 'isGranted', target: 'atTable', actions: 'forgetTries' },
              { guard: 'isWorthRetrying', target: '#connection.offline', actions: 'noteError' },
              { target: '#connection.turnedAway', actions: 'noteError' },
            ],
          },
          initial: 'entering',
          states: {
            entering: { description: 'The socket is new.', tags: 'delayed' },
            probing: {
              description: 'After a sleep or a change of network, a socket can be dead unnoticed.',
              after: { probe: '#connection.offline' },
            },
          },
        },
        atTable: {
          description: 'Updates come in, and one move at a time goes out.',
          initial: 'idle',
          states: {
            idle: {
              description: 'The server has every move.',
              always: { guard: 'aMoveIsPending', target: 'delivering' },
            },
            delivering: {
              description: 'It ends when a status shows the move, or the server refuses it.',
              always: { guard: 'noMoveIsPending', target: 'idle' },
              initial: 'sending',
              states: {
                sending: {
                  description: 'The move is on its way, or being stored.',
                  entry: 'takeLatestVersion',
                  invoke: {
                    id: 'play',
                    src: 'play',
                    input: ({ context }) => context,
                    onDone: [
                      { guard: 'isGranted', actions: 'dropMove' },
                      { guard: 'isUnanswered', target: '#connection.offline' },
                      { guard: 'isStale', target: 'overtaken' },
                      { guard: 'isWorthRetrying', target: 'heldUp', actions: 'noteError' },
                      { actions: ['tellRefusal', 'dropMove'] },
                    ],
                  },
                },
                overtaken: {
                  description: 'Another’s bet or offer came first. The move is judged after it.',
                  always: { guard: 'tableHasMovedOn', target: 'sending' },
                  after: { probe: '#connection.offline' },
                },
                heldUp: {
                  description: 'The server’s database is away, or a limit was reached.',
                  tags: 'delayed',
                  exit: 'forgetError',
                  after: { retry: 'sending' },
                },
              },
            },
          },
          on: { wake: 'attending.probing' },
        },
      },
      on: {
        status: { actions: ['noteStatus', 'tellStatus'] },
        lost: 'offline',
      },
    },
    offline: {
      description: 'Each try waits longer, up to a few seconds, and a limit is waited out.',
      tags: 'delayed',
      exit: ['countTry', 'forgetError'],
      after: { backOff: 'connected' },
      on: { wake: 'connected' },
    },
    turnedAway: {
      description: 'There is no such table, or the token holds no seat at it.',
      type: 'final',
    },
  },
  on: { play: { guard: 'noMoveIsPending', actions: 'noteMove' } },
});

export type Connection = ActorRefFrom<typeof connectionMachine>;
export type ConnectionSnapshot = SnapshotFrom<typeof connectionMachine>;
