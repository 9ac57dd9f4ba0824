import { assertEvent, assign, emit, setup, type SnapshotFrom } from 'xstate';
import { logged, type GameTag, type Logged, type Start } from '../core/game.ts';
import * as log from './log.ts';
import type { Move } from './notation.ts';
import * as rules from './rules.ts';
import type { Setup } from './setup.ts';

export type Gesture = { readonly type: 'reveal' } | { readonly type: 'cover' };

const types: {
  context?: rules.Position;
  events?: Start<Setup> | Move | Gesture;
  emitted?: Logged<log.Entry>;
  tags?: GameTag;
} = {};

export const machine = setup({
  types,
  guards: {
    canPayForOpenCard: ({ context, event }) => {
      assertEvent(event, 'destroy');
      return rules.canAffordDestroy(context) && rules.cardsIn(context, event.column).length > 0;
    },
    handCardFitsOpenCard: ({ context, event }) => {
      assertEvent(event, 'combine');
      return rules.holds(context, event.card) && rules.fits(context, event.card, event.column);
    },
    cardIsInHand: ({ context, event }) => {
      assertEvent(event, 'discard');
      return rules.holds(context, event.card);
    },
    staircaseIsEmpty: ({ context }) => rules.isStaircaseEmpty(context),
    drawPileIsEmpty: ({ context }) => rules.isDrawPileEmpty(context),
    discardPileIsEmpty: ({ context }) => rules.isDiscardPileEmpty(context),
    nothingRemovedSinceShuffle: ({ context }) => rules.isWithoutProgress(context),
  },
  actions: {
    shuffleAndDeal: assign(({ event }) => {
      assertEvent(event, 'start');
      return rules.deal(event.seed, event.setup.first, event.setup.deck);
    }),
    destroyOpenCard: assign(({ context, event }) => {
      assertEvent(event, 'destroy');
      return rules.destroy(context, event.column);
    }),
    collectBothCards: assign(({ context, event }) => {
      assertEvent(event, 'combine');
      return rules.combine(context, event.card, event.column);
    }),
    discardHandCard: assign(({ context, event }) => {
      assertEvent(event, 'discard');
      return rules.discard(context, event.card);
    }),
    payFivePoints: assign(({ context }) => rules.payForDestroy(context)),
    scoreBothCards: assign(({ context }) => rules.scoreLatestPair(context)),
    drawCard: assign(({ context }) => rules.draw(context)),
    reshuffleDiscardPile: assign(({ context }) => rules.reshuffle(context)),
    passTurn: assign(({ context }) => rules.passTurn(context)),

    logDeal: emit(({ context }) => logged(log.dealt(context))),
    logDestroy: emit(({ context, event }) => {
      assertEvent(event, 'destroy');
      return logged(log.destroyed(context, event.column));
    }),
    logCombine: emit(({ context, event }) => {
      assertEvent(event, 'combine');
      return logged(log.combined(context, event.column));
    }),
    logDiscard: emit(({ context }) => logged(log.discarded(context))),
    logDraw: emit(({ context }) => logged(log.drew(context))),
    logFinalDraw: emit(({ context }) => logged(log.drewToEnd(context))),
    logReshuffle: emit(({ context }) => logged(log.reshuffled(context))),
    logEnding: emit(({ context }, { ending }: { ending: log.Ending }) =>
      logged(log.ended(context, ending)),
    ),
  },
}).createMachine({
  id: 'kartentreppe',
  description: 'Two players take cards off a staircase. The higher score wins.',
  context: rules.EMPTY_TABLE,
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
