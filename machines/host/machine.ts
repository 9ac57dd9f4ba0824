import type { SnapshotFrom } from 'xstate';
import { withStartingTimes } from './clock.ts';
import { withTurnBegun } from './computerClock.ts';
import { logic, refuseAs } from './logic.ts';

/** All that a game's chart may not have: time, storage, and players who take a while. */
export const hostMachine = logic.createMachine({
  id: 'host',
  description: 'The one holder of a match, for any game and any number of links.',
  context: ({ input }) => ({
    ...input,
    match: input.clock === 'off' ? input.match : withTurnBegun(withStartingTimes(input.match)),
    links: [],
    attempt: null,
    deferred: [],
    since: null,
    dueAt: 0,
    answer: '',
    failure: '',
  }),
  type: 'parallel',
  states: {
    match: {
      description: 'A move is judged, stored and only then told, one at a time.',
      initial: 'ready',
      states: {
        ready: {
          description: 'A move that comes too late is a time-out.',
          on: {
            play: [
              { guard: 'isStale', actions: refuseAs('stale') },
              { guard: 'timeIsUp', target: 'judging', actions: [refuseAs('tooLate'), 'tryFlag'] },
              { target: 'judging', actions: 'tryLinksMove' },
            ],
            computerMoves: [
              { guard: 'isStale' },
              { guard: 'timeIsUp', target: 'judging', actions: 'tryFlag' },
              { target: 'judging', actions: 'tryComputersMove' },
            ],
            flagFalls: { guard: 'timeIsUp', target: 'judging', actions: 'tryFlag' },
            clockStopped: { actions: 'storeTimes' },
            attach: { actions: ['addLink', 'makeGesture'] },
            detach: { actions: ['dropLink', 'makeGesture', 'storeTimes'] },
            lookAway: { actions: ['makeGesture', 'storeTimes'] },
            uncover: { actions: 'makeGesture' },
            gesture: { actions: 'makeGesture' },
            save: { actions: 'sendSave' },
          },
        },
        judging: {
          description: 'The game’s chart has said yes or no.',
          always: [
            { guard: 'isRefused', target: 'ready', actions: 'refuseMove' },
            { guard: 'needsStoring', target: 'storing' },
            { target: 'ready', actions: 'keepMove' },
          ],
        },
        storing: {
          description: 'Whatever else concerns the match waits until the move is stored.',
          invoke: {
            id: 'store',
            src: 'store',
            input: ({ context }) => context,
            onDone: { target: 'ready', actions: ['keepMove', 'takeUpDeferred'] },
            onError: {
              target: 'ready',
              actions: ['noteNotStored', 'refuseMove', 'takeUpDeferred'],
            },
          },
          on: { '*': { guard: 'concernsMatch', actions: 'defer' } },
        },
      },
    },

    clock: {
      description: 'The time of the seat to move.',
      initial: 'opening',
      states: {
        opening: {
          description: 'A game that is resumed can wait until the players are ready.',
          always: [
            { guard: 'noTimeIsKept', target: 'off' },
            { guard: 'gameIsOver', target: 'stopped' },
            { guard: 'opensPaused', target: 'paused' },
            { target: 'set' },
          ],
        },
        off: { description: 'The game has no clock.', type: 'final' },
        set: {
          description: 'Every move presses the clock.',
          initial: 'checking',
          states: {
            checking: {
              description: 'A takeback can lead back to before the first turn.',
              always: [
                { guard: 'gameIsOver', target: '#host.clock.stopped' },
                { guard: 'noTurnIsMade', target: 'waiting' },
                { target: 'running' },
              ],
            },
            waiting: { description: 'The clock starts with the first turn.' },
            running: {
              description: 'The time is read, not counted, so a late timer changes nothing.',
              entry: 'startClock',
              exit: 'stopClock',
              always: { guard: 'computerHasFailed', target: 'held' },
              after: {
                timeLeft: [
                  { guard: 'timeIsUp', target: 'running', reenter: true, actions: 'announceFlag' },
                  { target: 'running', reenter: true },
                ],
              },
            },
            held: {
              description: 'A computer that has failed loses no time.',
              always: { guard: 'computerIsBack', target: 'running' },
            },
          },
          on: {
            moved: '.checking',
            pause: { target: 'paused', actions: ['notePause', 'announceStop'] },
          },
        },
        paused: {
          description: 'Only resuming or a turn ends a pause. A takeback or an offer does not.',
          on: {
            resume: 'set',
            moved: { guard: 'isTurnOrEnd', target: 'set' },
          },
        },
        stopped: { description: 'The game is over.', type: 'final' },
      },
    },

    computers: {
      description: 'Every move, a takeback too, drops the answer that was being worked out.',
      initial: 'checking',
      states: {
        checking: {
          description: 'Does the game wait for a computer?',
          always: [{ guard: 'noComputerIsAwaited', target: 'idle' }, { target: 'thinking' }],
        },
        idle: { description: 'People are to decide, or nobody.' },
        thinking: {
          description: 'On a short clock it takes less time.',
          initial: 'asking',
          always: { guard: 'clockIsPaused', target: 'onHold' },
          states: {
            asking: {
              description: 'The advisor gets only what its seat may see.',
              entry: 'setPace',
              invoke: {
                id: 'advisor',
                src: 'advisor',
                input: ({ context }) => context,
                onDone: [
                  {
                    guard: 'moveIsDue',
                    target: 'moving',
                    actions: { type: 'noteAnswer', params: ({ event }) => event.output },
                  },
                  {
                    target: 'pacing',
                    actions: { type: 'noteAnswer', params: ({ event }) => event.output },
                  },
                ],
                onError: {
                  target: '#host.computers.failed',
                  actions: { type: 'noteFailure', params: ({ event }) => ({ cause: event.error }) },
                },
              },
            },
            pacing: {
              description: 'A quick answer still waits, so that people can follow.',
              after: { restOfPace: 'moving' },
            },
            moving: {
              description: 'Its move is judged like anybody’s.',
              entry: 'announceMove',
              on: {
                computerRefused: {
                  target: '#host.computers.failed',
                  actions: {
                    type: 'noteFailure',
                    params: ({ event }) => ({ cause: event.problem.type }),
                  },
                },
              },
            },
          },
        },
        onHold: {
          description: 'Nobody thinks while the clock is paused.',
          always: { guard: 'pauseIsOver', target: 'checking' },
        },
        failed: {
          description: 'The advisor gave no answer, or one that is not legal.',
          on: { retry: 'checking' },
        },
      },
      on: { moved: { guard: 'aComputerPlays', target: '.checking' } },
    },
  },
});

export type HostSnapshot = SnapshotFrom<typeof hostMachine>;
