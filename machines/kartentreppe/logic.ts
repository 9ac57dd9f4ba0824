import { logged, type ChartTypes, type Seated, type Start } from 'spieltisch/core';
import { assertEvent, assign, emit, setup } from 'xstate';
import * as log from './log.ts';
import type { Move } from './notation.ts';
import * as rules from './rules.ts';
import type { Setup } from './setup.ts';

export type Gesture = { readonly type: 'reveal' } | { readonly type: 'cover' };

type Event = Start<Setup> | Seated<Move | Gesture>;

const types: ChartTypes<rules.Position, Event, log.Entry> & { tags?: 'underWay' | 'covered' } = {};

function sideOf(event: Event): rules.Side | undefined {
  return rules.SEATS.find((side) => 'seat' in event && event.seat === side);
}

export function endWith(ending: rules.Ending): { type: 'end'; params: { ending: rules.Ending } } {
  return { type: 'end', params: { ending } };
}

/** The guards and actions that the chart names. */
export const logic = setup({
  types,
  guards: {
    isMover: ({ context, event }) => 'seat' in event && event.seat === context.mover,
    moverCanPayForOpenCard: ({ context, event }) => {
      assertEvent(event, 'destroy');
      const isOpen = rules.openCard(context, event.column) !== undefined;
      return event.seat === context.mover && isOpen && rules.canAffordDestroy(context);
    },
    moversCardFitsOpenCard: ({ context, event }) => {
      assertEvent(event, 'combine');
      const { seat, card, column } = event;
      return (
        seat === context.mover && rules.holds(context, card) && rules.fits(context, card, column)
      );
    },
    moverHoldsCard: ({ context, event }) => {
      assertEvent(event, 'discard');
      return event.seat === context.mover && rules.holds(context, event.card);
    },
    isPlayer: ({ event }) => sideOf(event) !== undefined,
    staircaseIsEmpty: ({ context }) => rules.isStaircaseEmpty(context),
    oneCardIsLeftToDraw: ({ context }) => context.drawPile.length === 1,
    discardPileIsEmpty: ({ context }) => rules.isDiscardPileEmpty(context),
    nothingRemovedSinceShuffle: ({ context }) => rules.isWithoutProgress(context),
  },
  actions: {
    shuffleAndDeal: assign(({ event }) => {
      assertEvent(event, 'start');
      const { first, deck, match } = event.setup;
      return { ...rules.deal(event.seed, first, deck), match };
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
    noteResignation: assign({ resigned: ({ event }) => sideOf(event) }),
    end: assign((_, { ending }: { ending: rules.Ending }) => ({ ending })),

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
    logEnding: emit(({ context }) => logged(log.ended(context))),
  },
});
