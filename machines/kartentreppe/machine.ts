import type { SnapshotFrom } from 'xstate';
import { logic } from './logic.ts';
import { EMPTY_TABLE } from './rules.ts';

export const machine = logic.createMachine({
  id: 'kartentreppe',
  description: 'Two players take cards off a staircase. The higher score wins.',
  context: EMPTY_TABLE,
  initial: 'setup',
  states: {
    setup: {
      description: 'The players enter their names and choose who starts.',
      tags: 'setup',
      on: { start: { target: 'playing', actions: ['shuffleAndDeal', 'logDeal'] } },
    },

    playing: {
      description: 'The players take turns at one screen.',
      initial: 'handover',
      states: {
        handover: {
          description: 'All cards are covered until the next player has the screen.',
          tags: 'covered',
          on: { reveal: 'turn' },
        },
        turn: {
          description: 'Combine a hand card with an open card of its suit or rank, or discard one.',
          initial: 'mayDestroy',
          states: {
            mayDestroy: {
              description: 'Before that, once, an open card may be destroyed for 5 points.',
              on: {
                destroy: {
                  guard: 'canPayForOpenCard',
                  target: 'mustPlay',
                  actions: ['destroyOpenCard', 'payFivePoints', 'logDestroy'],
                },
              },
            },
            mustPlay: {
              description: 'The destroy is spent. If it took the last card, the game is over.',
              always: { guard: 'staircaseIsEmpty', target: '#staircaseCleared' },
            },
            whereLeftOff: {
              description: 'A destroy made before a pause stays made.',
              type: 'history',
            },
          },
          on: {
            combine: {
              guard: 'handCardFitsOpenCard',
              target: 'checkingStaircase',
              actions: ['collectBothCards', 'scoreBothCards', 'logCombine'],
            },
            discard: {
              guard: 'cardIsInHand',
              target: 'drawing',
              actions: ['discardHandCard', 'logDiscard'],
            },
            cover: 'paused',
          },
        },
        paused: {
          description: 'The screen was left in mid-turn, so the cards are covered again.',
          tags: 'covered',
          on: { reveal: 'turn.whereLeftOff' },
        },
        checkingStaircase: {
          description: 'Taking the last staircase card ends the game at once, with no draw.',
          always: [{ guard: 'staircaseIsEmpty', target: '#staircaseCleared' }, 'drawing'],
        },
        drawing: {
          description: 'The player draws one card.',
          entry: 'drawCard',
          always: [
            { guard: 'drawPileIsEmpty', target: 'checkingPiles' },
            { target: 'handover', actions: ['logDraw', 'passTurn'] },
          ],
        },
        checkingPiles: {
          description: 'The last card was drawn. Two endings are checked, in this order.',
          always: [
            { guard: 'discardPileIsEmpty', target: '#noCardsLeft', actions: 'logFinalDraw' },
            { guard: 'nothingRemovedSinceShuffle', target: '#noProgress', actions: 'logFinalDraw' },
            { target: 'reshuffling', actions: 'logDraw' },
          ],
        },
        reshuffling: {
          description: 'The discard pile becomes the new draw pile, now and not at the next draw.',
          always: {
            target: 'handover',
            actions: ['reshuffleDiscardPile', 'logReshuffle', 'passTurn'],
          },
        },
      },
    },

    over: {
      description: 'The score is the collected cards less 5 for each destroy. Equal scores tie.',
      tags: 'over',
      initial: 'staircaseCleared',
      states: {
        staircaseCleared: {
          id: 'staircaseCleared',
          description: 'The last staircase card was combined or destroyed.',
          type: 'final',
          entry: { type: 'logEnding', params: { ending: 'staircaseCleared' } },
        },
        noCardsLeft: {
          id: 'noCardsLeft',
          description: 'The last card was drawn and the discard pile is empty.',
          type: 'final',
          entry: { type: 'logEnding', params: { ending: 'noCardsLeft' } },
        },
        noProgress: {
          id: 'noProgress',
          description: 'The last card was drawn and nothing left the staircase since the shuffle.',
          type: 'final',
          entry: { type: 'logEnding', params: { ending: 'noProgress' } },
        },
      },
    },
  },
});

export type Snapshot = SnapshotFrom<typeof machine>;
