import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { logic } from './logic.ts';
import { NOTHING_SHOWN } from './stage.ts';

/** What people see and do at one screen. It knows its host only by the JSON that a link brings. */
export const tableMachine = logic.createMachine({
  id: 'table',
  description: 'Shows a host’s frames at a pace that people can follow, and runs the cover.',
  context: ({ input }) => ({
    ...input,
    ...NOTHING_SHOWN,
    update: null,
    updatedAt: 0,
    refusal: null,
    advice: null,
    failure: null,
  }),
  invoke: { id: 'link', src: 'link', input: ({ context }) => context },
  type: 'parallel',
  states: {
    screen: {
      description: 'The frame on screen, and what may be done with it.',
      initial: 'connecting',
      states: {
        connecting: { description: 'The host has not answered yet.' },
        presenting: {
          description: 'The frames of a move are shown beat by beat. A tap skips to the last.',
          tags: 'skippable',
          always: { guard: 'allIsShown', target: 'shown' },
          after: { beat: { target: 'presenting', reenter: true, actions: 'showNextFrame' } },
          on: { skip: { actions: 'showAll' }, update: { actions: 'noteUpdate' } },
        },
        shown: {
          description: 'A move that ends the game or passes the screen on stays for a moment.',
          always: [{ guard: 'moveNeedsAMoment', target: 'lingering' }, { target: 'routing' }],
        },
        lingering: {
          description: 'The mover sees the outcome of the move, for a moment or until a tap.',
          tags: 'skippable',
          after: { linger: 'routing' },
          on: { skip: 'routing' },
        },
        routing: {
          description: 'The screen has caught up with the host.',
          always: [
            { guard: 'gameIsOver', target: 'over' },
            { guard: 'cardsAreCovered', target: 'covered' },
            { guard: 'weAreAwaited', target: 'open.ownTurn' },
            { target: 'open.othersTurn' },
          ],
        },
        covered: {
          description: 'Nobody sees a card, whatever the host sends meanwhile.',
          entry: 'showAll',
          initial: 'guarded',
          states: {
            guarded: {
              description: 'At first the cover ignores taps.',
              after: { coverGuard: 'ready' },
              on: { keyPressed: 'awaitingPause' },
            },
            awaitingPause: {
              description: 'A run of key presses has to end first, whichever keys they are.',
              after: { keyPause: 'ready' },
              on: { keyPressed: { target: 'awaitingPause', reenter: true } },
            },
            ready: {
              description: 'The next player may lift it.',
              on: { uncover: 'lifting' },
            },
            lifting: {
              description: 'The host is asked for the hand until it comes.',
              tags: 'busy',
              entry: 'askForHand',
              after: { askAgain: { target: 'lifting', reenter: true } },
              on: {
                update: {
                  guard: 'liftsCover',
                  target: '#table.screen.routing',
                  actions: ['noteUpdate', 'showAll'],
                },
              },
            },
          },
          on: { update: { actions: ['noteUpdate', 'showAll'] } },
        },
        open: {
          description: 'The board takes moves. The host says why it refuses one.',
          tags: 'showsMoves',
          initial: 'ownTurn',
          states: {
            ownTurn: { description: 'Somebody at this screen is to decide.' },
            othersTurn: { description: 'A computer or another screen is to decide.' },
          },
          on: {
            play: { target: 'sending', actions: ['noteSent', 'sendMove'] },
            gesture: { actions: ['noteSent', 'tellHost'] },
          },
        },
        sending: {
          description: 'No second move is taken until the host has answered the first.',
          tags: ['showsMoves', 'busy'],
          on: { refused: { guard: 'answersThisMove', target: 'routing', actions: 'noteRefusal' } },
        },
        over: { description: 'The last move has been seen.' },
        broken: { description: 'The host met a fault in the game’s chart.', type: 'final' },
      },
      on: {
        update: [
          {
            guard: 'bringsFrames',
            target: '.presenting',
            actions: ['noteUpdate', 'showNextFrame'],
          },
          { actions: 'noteUpdate' },
        ],
        lookAway: [
          { guard: 'screenIsShared', target: '.covered', actions: 'tellHost' },
          { actions: 'tellHost' },
        ],
        refused: { actions: 'noteRefusal' },
        dismiss: { guard: 'aRefusalIsShown', actions: 'forgetRefusal' },
        fault: {
          target: '.broken',
          actions: { type: 'noteFailure', params: ({ event }) => ({ cause: event.error }) },
        },
      },
    },

    relay: {
      description: 'These pass between the players and the host, whatever is on screen.',
      on: {
        pause: { actions: 'tellHost' },
        resume: { actions: 'tellHost' },
        retry: { actions: 'tellHost' },
        disclose: { actions: ['forgetHistory', 'tellHost'] },
        save: { actions: 'tellHost' },
        saved: { actions: 'handOverSave' },
      },
    },

    olderLog: {
      description: 'The end of a long log comes first, and the rest in pages.',
      initial: 'idle',
      states: {
        idle: { description: 'Nobody waits for a page.', on: { askOlder: 'wanted' } },
        wanted: {
          description: 'A page is asked for only once it is clear whose log it joins.',
          always: [
            { guard: 'logIsWhole', target: 'idle' },
            { guard: 'logIsSettled', target: 'loading' },
          ],
        },
        loading: {
          description: 'The page is dropped if another log or the cover comes first.',
          entry: 'askForPage',
          on: {
            paged: [
              { guard: 'bringsNoPage', target: 'failed' },
              { guard: 'pageFits', target: 'idle', actions: 'prependPage' },
            ],
            update: { guard: 'changesLog', target: 'idle' },
          },
        },
        failed: {
          description:
            'The page did not come. Any word from the server makes it worth another try.',
          on: { askOlder: 'wanted', update: 'idle' },
        },
      },
    },

    hint: {
      description: 'A hint belongs to one position and one player.',
      initial: 'none',
      states: {
        none: {
          description: 'No hint is on screen.',
          on: { askHint: { guard: 'isOwnTurn', target: 'asked' } },
        },
        asked: {
          description: 'It goes when the position changes or the cover comes.',
          initial: 'thinking',
          states: {
            thinking: {
              description: 'The advisor gets what the mover is shown.',
              invoke: {
                id: 'advisor',
                src: 'advisor',
                input: ({ context }) => context,
                onDone: {
                  target: 'shown',
                  actions: { type: 'noteAdvice', params: ({ event }) => event.output },
                },
                onError: {
                  target: 'failed',
                  actions: { type: 'noteFailure', params: ({ event }) => ({ cause: event.error }) },
                },
              },
            },
            shown: { description: 'The best move, and what each option is worth.' },
            failed: { description: 'The advisor gave no answer.', on: { askHint: 'thinking' } },
          },
          on: {
            dropHint: 'none',
            update: { guard: 'bringsFrames', target: 'none' },
            lookAway: { guard: 'screenIsShared', target: 'none' },
          },
        },
      },
    },
  },
});

export type TableActor = ActorRefFrom<typeof tableMachine>;
export type TableSnapshot = SnapshotFrom<typeof tableMachine>;
