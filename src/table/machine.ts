import { assign, type SnapshotFrom } from 'xstate';
import { logic } from './logic.ts';
import { changesHands, rightfulViewer } from './stage.ts';

/** The table around a running match. It has all that a game's chart may not: time and waiting. */
export const tableMachine = logic.createMachine({
  id: 'table',
  context: ({ input }) => ({
    ...input,
    trail: input.match.latestSteps,
    upcoming: [],
    viewer: changesHands(input.match) ? 'nobody' : rightfulViewer(input.match),
    clock: null,
    refusal: null,
    isMoveFresh: false,
    computerMove: '',
  }),
  invoke: { id: 'referee', src: 'referee', input: ({ context }) => context },
  on: {
    advanced: { target: '.presenting', actions: 'showFirstBeat' },
    refused: { actions: 'noteRefusal' },
    dismiss: { guard: 'aRefusalIsShown', actions: 'forgetRefusal' },
    clockChanged: { actions: 'noteClock' },
    lookAway: [
      {
        guard: 'severalPeoplePlay',
        actions: ['recordClock', 'coverCards'],
      },
      { actions: 'recordClock' },
    ],
  },
  initial: 'opening',
  states: {
    opening: {
      description: 'A timed game that is resumed waits until the players are ready.',
      always: [{ guard: 'timedGameIsUnderWay', target: 'paused' }, { target: 'routing' }],
    },
    presenting: {
      description: 'The steps of a move are shown beat by beat. A tap skips to the last.',
      tags: 'skippable',
      always: { guard: 'allIsShown', target: 'routing' },
      after: { beat: { target: 'presenting', reenter: true, actions: 'showNextBeat' } },
      on: {
        skip: { actions: 'showAll' },
        lookAway: { actions: ['showAll', 'forgetMove', 'coverCards'], guard: 'severalPeoplePlay' },
      },
    },
    routing: {
      always: [
        { guard: 'moveNeedsAMoment', target: 'lingering' },
        { guard: 'gameIsOver', target: 'over' },
        { guard: 'screenChangesHands', target: 'covered' },
        { guard: 'cardsAreCovered', target: 'uncovering' },
        { guard: 'computerIsAwaited', target: 'computersTurn' },
        { target: 'personsTurn' },
      ],
    },
    lingering: {
      description: 'The mover sees the outcome of the move, for a moment or until a tap.',
      tags: 'skippable',
      exit: 'forgetMove',
      after: { linger: 'routing' },
      on: { skip: 'routing', lookAway: 'routing' },
    },
    covered: {
      description: 'Nobody sees a card. At first the cover ignores taps.',
      entry: 'showToNobody',
      initial: 'guarded',
      states: {
        guarded: { after: { coverGuard: 'ready' } },
        ready: { on: { uncover: '#table.uncovering' } },
      },
    },
    uncovering: {
      entry: ['showToRightfulViewer', 'revealCards'],
    },
    personsTurn: {
      tags: 'takesMoves',
      entry: 'showToRightfulViewer',
      on: {
        play: { actions: 'passToReferee' },
        gesture: { actions: 'passToReferee' },
        pause: { guard: 'gameIsTimed', target: 'paused' },
      },
    },
    computersTurn: {
      description: 'Leaving this state, as a takeback does, drops the answer.',
      tags: 'takesMoves',
      entry: 'showToRightfulViewer',
      on: {
        play: { guard: 'aPersonMayDoThat', actions: 'passToReferee' },
        pause: { guard: 'gameIsTimed', target: 'paused' },
      },
      initial: 'thinking',
      states: {
        thinking: {
          description: 'A quick answer still waits, so that people can follow.',
          tags: 'thinking',
          type: 'parallel',
          states: {
            advisor: {
              initial: 'asked',
              states: {
                asked: {
                  invoke: {
                    src: 'computer',
                    input: ({ context }) => context,
                    onDone: {
                      target: 'answered',
                      actions: assign({ computerMove: ({ event }) => event.output.move }),
                    },
                    onError: '#table.computersTurn.failed',
                  },
                },
                answered: { type: 'final' },
              },
            },
            pace: {
              initial: 'waiting',
              states: { waiting: { after: { computer: 'due' } }, due: { type: 'final' } },
            },
          },
          onDone: 'moving',
        },
        moving: { entry: 'playComputerMove', on: { refused: 'failed' } },
        failed: { entry: 'stopClock', exit: 'startClock', on: { retry: 'thinking' } },
      },
    },
    paused: {
      description: 'The clock stands. Making a move starts it again.',
      tags: 'takesMoves',
      entry: 'stopClock',
      exit: 'startClock',
      on: {
        resume: 'routing',
        play: { guard: 'aPersonMayDoThat', target: 'routing', actions: 'passToReferee' },
        gesture: { target: 'routing', actions: 'passToReferee' },
      },
    },
    over: {},
  },
});

export type TableSnapshot = SnapshotFrom<typeof tableMachine>;
