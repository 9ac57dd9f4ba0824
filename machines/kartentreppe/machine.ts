import type { SnapshotFrom } from 'xstate';
import { endWith, logic } from './logic.ts';
import { EMPTY_TABLE, standingOf } from './rules.ts';

export const machine = logic.createMachine({
  id: 'kartentreppe',
  description: 'Two players take cards off a staircase. The higher score wins.',
  context: EMPTY_TABLE,
  output: ({ context }) => standingOf(context),
  initial: 'setup',
  states: {
    setup: {
      description: 'The players enter their names and choose who starts.',
      on: { start: { target: 'playing', actions: ['shuffleAndDeal', 'logDeal'] } },
    },

    playing: {
      description: 'The players take turns. Either may resign at any time.',
      tags: 'underWay',
      initial: 'turn',
      states: {
        turn: {
          description: 'Combine a hand card with an open card of its suit or rank, or discard one.',
          initial: 'mayDestroy',
          states: {
            mayDestroy: {
              description: 'Before that, once, an open card may be destroyed for 5 points.',
              on: {
                destroy: {
                  guard: 'moverCanPayForOpenCard',
                  target: 'mustPlay',
                  actions: ['destroyOpenCard', 'payFivePoints', 'logDestroy'],
                },
              },
            },
            mustPlay: {
              description: 'The destroy is spent. If it took the last card, the game is over.',
              always: {
                guard: 'staircaseIsEmpty',
                target: '#over',
                actions: endWith('staircaseCleared'),
              },
            },
            whereLeftOff: {
              description: 'A destroy made before the cards were covered stays made.',
              type: 'history',
            },
          },
          on: {
            combine: {
              guard: 'moversCardFitsOpenCard',
              target: 'drawing',
              actions: ['collectBothCards', 'scoreBothCards', 'logCombine'],
            },
            discard: {
              guard: 'moverHoldsCard',
              target: 'drawing',
              actions: ['discardHandCard', 'logDiscard'],
            },
            cover: 'handover',
          },
        },
        handover: {
          description: 'At a shared screen, all cards are covered until the mover has it.',
          tags: 'covered',
          on: { reveal: { guard: 'isMover', target: 'turn.whereLeftOff' } },
        },
        drawing: {
          description: 'The player draws one card, unless the last staircase card was taken.',
          always: [
            { guard: 'staircaseIsEmpty', target: '#over', actions: endWith('staircaseCleared') },
            { guard: 'oneCardIsLeftToDraw', target: 'checkingPiles', actions: 'drawCard' },
            { target: 'turn', actions: ['drawCard', 'logDraw', 'passTurn'] },
          ],
        },
        checkingPiles: {
          description: 'The last card was drawn. Two endings are checked, in this order.',
          always: [
            {
              guard: 'discardPileIsEmpty',
              target: '#over',
              actions: ['logFinalDraw', endWith('noCardsLeft')],
            },
            {
              guard: 'nothingRemovedSinceShuffle',
              target: '#over',
              actions: ['logFinalDraw', endWith('noProgress')],
            },
            { target: 'reshuffling', actions: 'logDraw' },
          ],
        },
        reshuffling: {
          description: 'The discard pile becomes the new draw pile, now and not at the next draw.',
          always: {
            target: 'turn',
            actions: ['reshuffleDiscardPile', 'logReshuffle', 'passTurn'],
          },
        },
      },
      on: {
        resign: {
          guard: 'isPlayer',
          target: 'over',
          actions: ['noteResignation', endWith('resignation')],
        },
      },
    },

    over: {
      id: 'over',
      description: 'The score is the collected cards less 5 for each destroy. Equal scores tie.',
      type: 'final',
      entry: 'logEnding',
    },
  },
});

export type Snapshot = SnapshotFrom<typeof machine>;
