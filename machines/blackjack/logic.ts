import { assertEvent, assign, emit, setup } from 'xstate';
import { logged, type GameTag, type Logged, type Start } from '../core/game.ts';
import { present } from '../core/result.ts';
import { isAce, isBust, valueOf, VALUES } from './hand.ts';
import * as log from './log.ts';
import type { Move } from './notation.ts';
import * as table from './position.ts';
import * as rules from './rules.ts';
import { isAnyHandLeftToBeat, settle } from './settlement.ts';
import type { Setup } from './setup.ts';
import * as shoe from './shoe.ts';

const types: {
  context?: table.Position;
  events?: Start<Setup> | Move;
  emitted?: Logged<log.Entry>;
  tags?: GameTag;
} = {};

/** The guards and actions that the chart names. */
export const logic = setup({
  types,
  guards: {
    someoneHasYetToBet: ({ context }) => rules.nextBettor(context) !== undefined,
    betIsWholeAndAffordable: ({ context, event }) => {
      assertEvent(event, 'bet');
      return rules.mayBet(context, event.chips);
    },
    aBetIsPlaced: ({ context }) => rules.isAnyBetPlaced(context),
    allHaveTwoCards: ({ context }) => shoe.isDealComplete(context),
    someoneMayStillInsure: ({ context }) => rules.nextToInsure(context) !== undefined,
    dealerHasBlackjack: ({ context }) => rules.dealerHasBlackjack(context),
    upCardIsAceOrTen: ({ context }) => {
      const upCard = present(context.dealer[0], 'an up card');
      return isAce(upCard) || valueOf(upCard) === VALUES.T;
    },
    splitHandNeedsCard: ({ context }) => table.activeHand(context).cards.length === 1,
    handIsBust: ({ context }) => isBust(table.activeHand(context).cards),
    handStandsByItself: ({ context }) => rules.standsByItself(context),
    mayDouble: ({ context }) => rules.mayDouble(context),
    maySplit: ({ context }) => rules.maySplit(context),
    maySurrender: ({ context }) => rules.maySurrender(context),
    shoeIsEmpty: ({ context }) => shoe.isEmpty(context),
    anotherHandWaits: ({ context }) => rules.nextHand(context) !== undefined,
    noHandIsLeftToBeat: ({ context }) => !isAnyHandLeftToBeat(context),
    dealerMustHit: ({ context }) => rules.dealerMustHit(context),
    nobodyCanPlayOn: ({ context }) => !context.places.some(rules.isPlaying),
  },
  actions: {
    seatPlayers: assign(({ event }) => {
      assertEvent(event, 'start');
      return table.seatPlayers(event.seed, event.setup);
    }),
    callNextBettor: assign({ seat: ({ context }) => rules.nextBettor(context) ?? context.seat }),
    placeBet: assign(({ context, event }) => {
      assertEvent(event, 'bet');
      return rules.bet(context, event.chips);
    }),
    leaveTable: assign(({ context }) => table.changePlace(context, { hasLeft: true })),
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
    callHost: assign({ seat: ({ context }) => rules.host(context) }),
    clearTable: assign(({ context }) => table.clearTable(context)),

    logRound: emit(({ context }) =>
      logged<log.Entry>({ type: 'roundOpened', round: context.round }),
    ),
    logBet: emit(({ context }) => logged(log.bet(context))),
    logDeal: emit(({ context }) => logged(log.dealt(context))),
    logInsurance: emit(({ context }) => logged(log.insured(context))),
    logDeed: emit(({ context }, { deed }: { deed: log.Deed }) => logged(log.did(context, deed))),
    logCard: emit(({ context }) => logged(log.drew(context))),
    logFreshDeck: emit(logged<log.Entry>({ type: 'freshDeck' })),
    logBlackjack: emit(logged<log.Entry>({ type: 'dealerHasBlackjack' })),
    logNoBlackjack: emit(logged<log.Entry>({ type: 'dealerHasNoBlackjack' })),
    logHoleCard: emit(({ context }) => logged(log.dealerCard(context, 'holeShown'))),
    logDealerCard: emit(({ context }) => logged(log.dealerCard(context, 'dealerDrew'))),
    logDealerTotal: emit(({ context }) => logged(log.dealerDone(context))),
    logResults: emit(({ context }) => logged(log.settled(context))),
    logEnding: emit((_, { ending }: { ending: log.Ending }) =>
      logged<log.Entry>({ type: 'ended', ending }),
    ),
  },
});
