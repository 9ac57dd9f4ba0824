import type { SnapshotFrom } from 'xstate';
import { logic } from './logic.ts';

/** Deterministic, like a game: its events are the records in the database, and any server replays them. */
export const roomMachine = logic.createMachine({
  id: 'room',
  description:
    'The people around a game across devices: their seats, and what they ask of each other.',
  context: ({ input }) => ({
    ...input,
    version: 0,
    question: 0,
    agreed: [],
    asked: [],
    next: null,
  }),
  initial: 'waiting',
  states: {
    waiting: {
      description: 'The game starts when the last seat is taken.',
      always: { guard: 'allAreSeated', target: 'playing' },
      on: {
        join: { guard: 'isNewcomer', actions: 'seatGuest' },
        free: { guard: 'creatorFreesAnother', actions: 'freeSeat' },
        fill: { guard: 'creatorFillsOpenSeat', actions: 'seatComputer' },
        leave: [
          { guard: 'isCreator', target: 'cancelled' },
          { guard: 'isSeated', actions: 'freeOwnSeat' },
        ],
      },
    },

    playing: {
      description: 'The game’s own chart judges the moves.',
      initial: 'quiet',
      states: {
        quiet: {
          description: 'Nobody may ask for consent again and again.',
          on: {
            propose: {
              guard: 'mayAskForMove',
              target: 'moveAsked',
              actions: ['noteQuestion', 'noteYes'],
            },
          },
        },
        moveAsked: {
          description:
            'The last yes makes the move, such as a takeback. Any move ends the question.',
          exit: 'dropProposal',
          on: {
            propose: { guard: 'agreesToMove', actions: 'noteYes' },
            decline: { guard: 'mayAnswer', target: 'quiet' },
            moved: { guard: 'gameGoesOn', target: 'quiet', actions: 'countMoves' },
          },
        },
      },
      on: {
        moved: [
          { guard: 'gameGoesOn', actions: 'countMoves' },
          { target: 'over', actions: ['countMoves', 'forgetQuestions'] },
        ],
      },
    },

    over: {
      description: 'A rematch needs everybody’s yes, but for those who have gone and can sit out.',
      initial: 'quiet',
      states: {
        quiet: {
          description: 'Nobody may ask for a rematch again and again.',
          on: {
            propose: {
              guard: 'mayAskForRematch',
              target: 'rematchAsked',
              actions: ['noteQuestion', 'noteYes'],
            },
          },
        },
        rematchAsked: {
          description: 'A no from anybody, or second thoughts, end the question.',
          exit: 'dropProposal',
          on: {
            propose: { guard: 'agreesToRematch', actions: 'noteYes' },
            decline: { guard: 'mayAnswer', target: 'quiet' },
          },
        },
      },
      on: { continue: { guard: 'isLastToAgree', target: 'continued', actions: 'noteNextTable' } },
    },

    continued: {
      description: 'All have gone on to the next table, with the tokens that they had.',
      type: 'final',
    },
    cancelled: { description: 'The creator left before the game began.', type: 'final' },
  },
});

export type RoomSnapshot = SnapshotFrom<typeof roomMachine>;
