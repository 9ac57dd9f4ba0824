import { assertEvent, assign, emit, setup } from 'xstate';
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

/** The guards and actions that the chart names. */
export const logic = setup({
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
});
