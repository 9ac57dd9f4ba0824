import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { invoking, logic } from './logic.ts';

/** The browser and `join` both run this. Their views only show its state and send it events. */
export const visitMachine = logic.createMachine({
  id: 'visit',
  description:
    'One device’s stay with the people at a table, from a link to the evening’s last game.',
  context: ({ input }) => input,
  initial: 'attending',
  states: {
    attending: {
      description: 'One connection to one table: with a token, or with none to look on.',
      entry: 'createHost',
      invoke: invoking('connection'),
      initial: 'arriving',
      states: {
        arriving: {
          description: 'The first status says where this device stands.',
          always: [
            { guard: 'hasOtherCode', target: '#visit.changingCode' },
            { guard: 'linkWouldReplaceSeat', target: 'choosingSeat' },
            { guard: 'linkHoldsSeat', target: '#visit.keepingSeat' },
            { guard: 'hasTokenForGame', target: 'inGame' },
            { guard: 'isMember', target: 'waiting' },
            { guard: 'hasBegun', target: 'invited.tableFull' },
            { guard: 'hasOpenSeat', target: 'invited' },
          ],
        },
        choosingSeat: {
          description: 'A private link works, but this device has another seat at the table.',
          always: { guard: 'isStranger', target: '#visit.turnedAway.badLink' },
          on: { switchSeat: '#visit.keepingSeat' },
        },
        invited: {
          description: 'This device has no seat, and may ask for an open one.',
          initial: 'reading',
          states: {
            reading: {
              description: 'The terms are shown, and a name is asked for.',
              tags: 'shown',
              entry: 'prepareToken',
              always: { guard: 'hasBegun', target: 'tableFull' },
              on: {
                join: [{ guard: 'isConnected', target: 'joining' }, { actions: 'tellRefusal' }],
              },
            },
            joining: {
              description: 'The token is kept first. If no answer comes, attending with it tells.',
              tags: 'shown',
              invoke: {
                ...invoking('join'),
                onDone: [
                  {
                    guard: 'isRefused',
                    target: 'reading',
                    actions: ['setTokenAside', 'tellRefusal', 'catchUp'],
                  },
                  { target: '#visit.attending', reenter: true, actions: 'takeToken' },
                ],
              },
              on: { status: { actions: 'holdBack' } },
            },
            tableFull: {
              description: 'The last seat may have gone to another tab or terminal of this device.',
              invoke: {
                ...invoking('findToken'),
                onDone: [
                  {
                    guard: 'foundToken',
                    target: '#visit.attending',
                    reenter: true,
                    actions: 'takeToken',
                  },
                  { target: '#inGame' },
                ],
              },
            },
          },
        },
        waiting: {
          description: 'This device belongs to the table, and other seats are still open.',
          tags: 'shown',
          initial: 'staying',
          states: {
            staying: {
              description: 'The game begins when the last seat is taken.',
              always: { guard: 'hasBegun', target: '#inGame' },
              on: { leave: 'leaving' },
            },
            leaving: {
              description: 'A guest frees a seat, and the creator cancels the table.',
              invoke: {
                ...invoking('leave'),
                onDone: [
                  { guard: 'isGranted', target: '#visit.left' },
                  { target: 'staying', actions: ['tellRefusal', 'catchUp'] },
                ],
              },
              on: { status: { actions: 'holdBack' } },
            },
          },
        },
        inGame: {
          id: 'inGame',
          description: 'The table’s chart shows the game, as it does on one device.',
          tags: 'shown',
          initial: 'watching',
          states: {
            watching: {
              description: 'Without a seat in this game, one sees what lies open.',
              always: [
                { guard: 'isOver', target: 'over' },
                { guard: 'holdsSeat', target: 'playing' },
              ],
            },
            playing: {
              description: 'The connection gets each move to the server.',
              always: { guard: 'isOver', target: 'over' },
            },
            over: {
              description: 'The game is saved before anything else begins.',
              exit: 'forgetSave',
              initial: 'saving',
              states: {
                saving: {
                  description: 'The save is fetched, and the device keeps it.',
                  invoke: {
                    ...invoking('save'),
                    onDone: [
                      { guard: 'isWorthRetrying', target: 'heldUp', actions: 'noteError' },
                      { target: 'betweenGames', actions: 'noteSave' },
                    ],
                  },
                },
                heldUp: {
                  description: 'The server or its database is away, or a limit was reached.',
                  after: { retry: 'saving' },
                },
                betweenGames: {
                  description: 'The people stay together, and may agree on a next game.',
                  always: {
                    guard: 'hasNext',
                    target: '#visit.attending',
                    reenter: true,
                    actions: 'takeNext',
                  },
                },
              },
              // A database that has lost records can take the end back.
              always: { guard: 'isUnderWay', target: 'watching' },
            },
          },
          on: {
            join: [{ guard: 'isConnected', target: 'joiningLate' }, { actions: 'tellRefusal' }],
          },
        },
        joiningLate: {
          description: 'A spectator asks for a seat in the next game.',
          invoke: {
            ...invoking('join'),
            onDone: [
              { guard: 'isRefused', target: 'inGame', actions: ['setTokenAside', 'tellRefusal'] },
              { target: '#visit.attending', reenter: true, actions: 'takeToken' },
            ],
          },
        },
      },
      on: {
        status: [
          { guard: 'isCancelled', target: 'cancelled' },
          { guard: 'seatWasFreed', target: 'unseated', actions: 'tellSeatFreed' },
          { actions: 'noteStatus' },
        ],
        turnedAway: [
          { guard: 'serverLacksGame', target: 'turnedAway.cannotRun', actions: 'noteError' },
          { guard: 'linkIsWrong', target: 'turnedAway.badLink', actions: 'noteError' },
          { guard: 'tokenIsWrong', target: 'unseated', actions: 'tellNoSeat' },
          { guard: 'tokenWasKept', target: 'turnedAway.missing', actions: 'noteError' },
          { target: 'turnedAway.noTable', actions: 'noteError' },
        ],
      },
    },
    changingCode: {
      description: 'The code was that of a single game, and the evening has another.',
      invoke: { ...invoking('changeCode'), onDone: { target: 'attending', actions: 'takeCode' } },
    },
    keepingSeat: {
      description: 'The device remembers a link’s seat.',
      invoke: {
        ...invoking('keepSeat'),
        onDone: { target: 'attending', actions: 'forgetLink' },
      },
    },
    unseated: {
      description: 'The token holds no seat. It is set aside, and another one may.',
      entry: 'setTokenAside',
      invoke: {
        ...invoking('findToken'),
        onDone: { target: 'attending', actions: 'takeToken' },
      },
    },
    turnedAway: {
      description: 'No token is erased, since the server may be running on the wrong data.',
      initial: 'noTable',
      states: {
        noTable: { description: 'The code is mistyped, or the table has expired.' },
        missing: {
          description: 'This device has a seat at a table that the server does not know.',
          entry: 'setTokenAside',
        },
        badLink: { description: 'A private link holds no seat. The device keeps what it had.' },
        cannotRun: { description: 'The server has not loaded the game, or the game has a fault.' },
      },
      on: { retry: 'attending' },
    },
    cancelled: {
      description: 'The creator has called the table off.',
      type: 'final',
      entry: 'forgetTable',
    },
    left: {
      description: 'This device has left before the game.',
      type: 'final',
      entry: ['forgetTable', 'goHome'],
    },
  },
  on: { seatTaken: { guard: 'isOtherToken', target: '.attending', actions: 'takeToken' } },
});

export type Visit = ActorRefFrom<typeof visitMachine>;
export type VisitSnapshot = SnapshotFrom<typeof visitMachine>;
