import type { SnapshotFrom } from 'xstate';
import { logic } from './logic.ts';

/** Deterministic, like a game: its events are the records in the database, and any server replays them. */
export const roomMachine = logic.createMachine({
  id: 'room',
  description:
    'The people around a game across devices: their seats, and what they ask of each other.',
  context: ({ input }) => ({
    ...input,
    latecomers: [],
    dropped: [],
    version: 0,
    question: 0,
    agreed: [],
    declined: [],
    asked: [],
    next: null,
  }),
  initial: 'waiting',
  states: {
    waiting: {
      description: 'The game starts when the last seat is taken, or when the creator says so.',
      always: { guard: 'allAreSeated', target: 'playing' },
      on: {
        join: { guard: 'isNewcomer', actions: 'seatGuest' },
        free: { guard: 'creatorFreesAnother', actions: 'freeSeat' },
        fill: { guard: 'creatorFillsOpenSeat', actions: 'seatComputer' },
        start: { guard: 'isCreator', actions: 'dropOpenSeats' },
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
              actions: ['noteQuestion', 'countQuestion'],
            },
          },
        },
        moveAsked: {
          description:
            'The last yes makes the move, such as a takeback. Any move ends the question.',
          exit: 'dropProposal',
          on: {
            propose: { guard: 'agreesToMove', actions: 'noteYes' },
            decline: { guard: 'playerAnswers', target: 'quiet' },
            moved: { guard: 'gameGoesOn', target: 'quiet', actions: 'countMoves' },
          },
        },
      },
      on: {
        moved: [
          { guard: 'gameGoesOn', actions: 'countMoves' },
          { target: 'over', actions: 'countMoves' },
        ],
        joinLate: { guard: 'isNewcomer', actions: 'noteLatecomer' },
      },
    },

    over: {
      description: 'Anybody may propose the next game. Those who say yes play it.',
      initial: 'quiet',
      states: {
        quiet: {
          description: 'Nothing is proposed.',
          on: {
            propose: { guard: 'proposesNextGame', target: 'gameProposed', actions: 'noteQuestion' },
          },
        },
        gameProposed: {
          description:
            'It waits, also for those who are away, until it is withdrawn or too few are left.',
          exit: 'dropProposal',
          on: {
            propose: { guard: 'agreesToNextGame', actions: 'noteYes' },
            stayOut: { guard: 'isNewNo', actions: 'noteNo' },
            proposeInstead: {
              guard: 'proposesNextGame',
              target: 'gameProposed',
              reenter: true,
              actions: 'noteQuestion',
            },
            decline: { guard: 'memberAnswers', target: 'quiet' },
          },
        },
      },
      on: {
        joinLate: { guard: 'isNewcomer', actions: 'noteLatecomer' },
        continue: { guard: 'allHaveAnswered', target: 'continued', actions: 'noteNextTable' },
      },
    },

    continued: {
      description: 'All have gone on to the next table, with the tokens that they had.',
      type: 'final',
    },
    cancelled: { description: 'The creator left before the game began.', type: 'final' },
  },
});

export type RoomSnapshot = SnapshotFrom<typeof roomMachine>;
