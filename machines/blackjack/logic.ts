import {
  logged,
  required,
  type ChartTypes,
  type Seat,
  type Seated,
  type Start,
} from 'spieltisch/core';
import { assertEvent, assign, emit, setup } from 'xstate';
import * as attendance from './attendance.ts';
import { isAceOrTen, isBust } from './hand.ts';
import * as log from './log.ts';
import type { Move } from './notation.ts';
import * as table from './position.ts';
import * as rules from './rules.ts';
import { isAnyHandLeftToBeat, isSecondCardNeeded, settle } from './settlement.ts';
import type { Setup } from './setup.ts';
import * as shoe from './shoe.ts';

type Event = Start<Setup> | Seated<Move>;

const types: ChartTypes<table.Position, Event, log.Entry> = {};

function isCalled({ seat }: table.Position, event: Event): boolean {
  return 'seat' in event && event.seat === seat;
}

function seatOf(event: Event): Seat {
  return required('seat' in event ? event.seat : undefined, 'a seat');
}

function isAskedToBet(position: table.Position, event: Event): boolean {
  if (!position.isOpenTable) return isCalled(position, event);
  return attendance.yetToBet(position).includes(seatOf(event));
}

/** Logs what the seat that sent the event did, which need not be the one that is up. */
export function logOwn(action: log.Action): { type: 'logOwn'; params: { action: log.Action } } {
  return { type: 'logOwn', params: { action } };
}

export function logAs(action: log.Action): { type: 'logAction'; params: { action: log.Action } } {
  return { type: 'logAction', params: { action } };
}

export function endWith(ending: table.Ending): { type: 'end'; params: { ending: table.Ending } } {
  return { type: 'end', params: { ending } };
}

/** The guards and actions that the chart names. */
export const logic = setup({
  types,
  guards: {
    isTheirTurn: ({ context, event }) => isCalled(context, event),
    shufflesEveryRound: ({ context }) => context.rules.penetration === 0,
    cutCardIsOut: ({ context }) => shoe.isShuffleDue(context),
    endsItForAll: ({ context, event }) => !context.isOpenTable && isCalled(context, event),
    someoneHasYetToBet: ({ context }) => attendance.yetToBet(context).length > 0,
    isAskedToBet: ({ context, event }) => isAskedToBet(context, event),
    mayBetThatMuch: ({ context, event }) => {
      assertEvent(event, 'bet');
      const { seat, chips } = event;
      return isAskedToBet(context, event) && rules.mayBet({ ...context, seat }, chips);
    },
    aBetIsPlaced: ({ context }) => rules.isAnyBetPlaced(context),
    allHaveTwoCards: ({ context }) => shoe.isDealComplete(context),
    someoneMayStillInsure: ({ context }) => rules.nextToInsure(context) !== undefined,
    dealerHasBlackjack: ({ context }) => rules.dealerHasBlackjack(context),
    holeCardCouldMakeOne: ({
      context: {
        rules: { holeCard },
        dealer,
      },
    }) => holeCard && isAceOrTen(required(dealer[0], 'an up card')),
    dealerTakesHoleCard: ({ context }) => context.rules.holeCard,
    secondCardIsNeeded: ({ context }) => isSecondCardNeeded(context),
    splitHandNeedsCard: ({ context }) => table.activeHand(context).cards.length === 1,
    handIsBust: ({ context }) => isBust(table.activeHand(context).cards),
    handStandsByItself: ({ context }) => rules.standsByItself(context),
    mayDouble: ({ context, event }) => isCalled(context, event) && rules.mayDouble(context),
    maySplit: ({ context, event }) => isCalled(context, event) && rules.maySplit(context),
    maySurrender: ({ context, event }) => isCalled(context, event) && rules.maySurrender(context),
    shoeIsEmpty: ({ context }) => shoe.isEmpty(context),
    anotherHandWaits: ({ context }) => rules.nextHand(context) !== undefined,
    noHandIsLeftToBeat: ({ context }) => !isAnyHandLeftToBeat(context),
    dealerMustHit: ({ context }) => rules.dealerMustHit(context),
    nobodyCanPlayOn: ({ context }) => !context.places.some(attendance.isPlaying),
    isOpenTable: ({ context }) => context.isOpenTable,

    hasYetToAnswer: ({ context, event }) => attendance.yetToAnswer(context).includes(seatOf(event)),
    allHaveAnswered: ({ context }) => attendance.yetToAnswer(context).length === 0,
    noPersonPlaysOn: ({ context }) => !attendance.isAnyPersonPlaying(context),
    playerHasGone: ({ context }) => attendance.hasGone(context, table.activePlace(context)),
    mayWalkAway: ({ context, event }) => attendance.mayWalkAway(context, seatOf(event)),
    anotherPersonPlays: ({ context, event }) => attendance.maySitOut(context, seatOf(event)),
    isSittingOut: ({ context, event }) => attendance.maySitIn(context, seatOf(event)),
  },
  actions: {
    seatPlayers: assign(({ event }) => {
      assertEvent(event, 'start');
      return table.seatPlayers(event.seed, event.setup);
    }),
    callNextBettor: assign({
      seat: ({ context }) => attendance.yetToBet(context)[0] ?? context.seat,
    }),
    placeBet: assign(({ context, event }) => {
      assertEvent(event, 'bet');
      return rules.bet({ ...context, seat: event.seat }, event.chips);
    }),
    returnBets: assign(({ context }) => rules.returnBets(context)),
    leaveTable: assign(({ context, event }) =>
      table.changePlace(context, { hasLeft: true }, seatOf(event)),
    ),
    sitOut: assign(({ context, event }) =>
      table.changePlace(context, { isSittingOut: true }, seatOf(event)),
    ),
    sitIn: assign(({ context, event }) =>
      table.changePlace(context, { isSittingOut: false }, seatOf(event)),
    ),
    notePlayingOn: assign(({ context, event }) =>
      table.changePlace(context, { playsOn: true, isSittingOut: false }, seatOf(event)),
    ),
    shuffleAllDecks: assign(({ context }) => shoe.shuffleAllDecks(context)),
    dealNextCard: assign(({ context }) => shoe.dealNextCard(context)),
    callNextToInsure: assign({
      seat: ({ context }) => rules.nextToInsure(context) ?? context.seat,
    }),
    stakeHalfTheBet: assign(({ context }) => rules.insure(context)),
    noteNoInsurance: assign(({ context }) => table.changePlace(context, { insurance: 0 })),
    callFirstHand: assign(({ context }) => rules.firstHand(context)),
    callNextHand: assign(({ context }) => rules.nextHand(context) ?? context),
    dealToHand: assign(({ context }) => shoe.dealToHand(context)),
    doubleStake: assign(({ context }) => rules.double(context)),
    splitPair: assign(({ context }) => rules.split(context)),
    giveUpHand: assign(({ context }) => table.changeHand(context, { surrendered: true })),
    bringFreshDeck: assign(({ context }) => shoe.bringFreshDeck(context)),
    showHoleCard: assign({ isHoleShown: true }),
    dealToDealer: assign(({ context }) => shoe.dealToDealer(context)),
    payWinsAndTakeLosses: assign(({ context }) => settle(context)),
    callSpeaker: assign({ seat: ({ context }) => rules.speaker(context) }),
    clearTable: assign(({ context }) => table.clearTable(context)),
    end: assign((_, { ending }: { ending: table.Ending }) => ({ ending })),

    logRound: emit(({ context }) =>
      logged<log.Entry>({ type: 'roundOpened', round: context.round }),
    ),
    logBet: emit(({ context }) => logged(log.bet(context))),
    logDeal: emit(({ context }) => logged(log.dealt(context))),
    logInsurance: emit(({ context }) => logged(log.insured(context))),
    logAction: emit(({ context }, { action }: { action: log.Action }) =>
      logged(log.acted(context, action)),
    ),
    logOwn: emit(({ context, event }, { action }: { action: log.Action }) =>
      logged(log.acted(context, action, seatOf(event))),
    ),
    logCard: emit(({ context }) => logged(log.drew(context))),
    logFreshDeck: emit(logged<log.Entry>({ type: 'freshDeck' })),
    logShuffle: emit(logged<log.Entry>({ type: 'shuffled' })),
    logBlackjack: emit(logged<log.Entry>({ type: 'dealerHasBlackjack' })),
    logNoBlackjack: emit(logged<log.Entry>({ type: 'dealerHasNoBlackjack' })),
    logHoleCard: emit(({ context }) => logged(log.dealerCard(context, 'holeShown'))),
    logDealerCard: emit(({ context }) => logged(log.dealerCard(context, 'dealerDrew'))),
    logDealerTotal: emit(({ context }) => logged(log.dealerDone(context))),
    logResults: emit(({ context }) => logged(log.settled(context))),
    logEnding: emit(({ context }) => logged(log.ended(context))),
  },
});
