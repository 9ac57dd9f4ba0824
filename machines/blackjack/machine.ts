import type { SnapshotFrom } from 'xstate';
import { endWith, logAs, logic, logOwn } from './logic.ts';
import { EMPTY_TABLE } from './position.ts';
import { standingOf } from './settlement.ts';

export const machine = logic.createMachine({
  id: 'blackjack',
  description: 'One to seven players each try to come closer to 21 than the dealer.',
  context: EMPTY_TABLE,
  output: ({ context }) => standingOf(context),
  initial: 'setup',
  states: {
    setup: {
      description: 'The players take their seats and agree on the table rules.',
      on: { start: { target: 'round', actions: 'seatPlayers' } },
    },

    round: {
      description:
        'From the bets to the payout. At an open table, one may sit out or leave at any time.',
      initial: 'checkingShoe',
      states: {
        checkingShoe: {
          description: 'The cards are shuffled every round, or once the cut card has come out.',
          always: [
            { guard: 'shufflesEveryRound', target: 'betting', actions: 'shuffleAllDecks' },
            {
              guard: 'cutCardIsOut',
              target: 'betting',
              actions: ['shuffleAllDecks', 'logShuffle'],
            },
            { target: 'betting' },
          ],
        },

        betting: {
          description:
            'Each bets whole chips or leaves: in seat order, or at an open table all at once.',
          entry: 'logRound',
          initial: 'calling',
          states: {
            calling: {
              description: 'A player with less than one chip is out.',
              always: [
                { guard: 'someoneHasYetToBet', target: 'awaitingBet', actions: 'callNextBettor' },
                { guard: 'aBetIsPlaced', target: '#dealing' },
                { target: '#over', actions: endWith('noPlayersLeft') },
              ],
            },
            awaitingBet: {
              description: 'From one chip to all that the player has.',
              always: { guard: 'playerHasGone', target: 'calling' },
              on: {
                bet: {
                  guard: 'mayBetThatMuch',
                  target: 'calling',
                  actions: ['placeBet', 'logBet'],
                },
                leave: {
                  guard: 'isAskedToBet',
                  target: 'calling',
                  actions: ['leaveTable', logOwn('left')],
                },
                quit: {
                  guard: 'endsItForAll',
                  target: '#over',
                  actions: ['returnBets', endWith('quit')],
                },
              },
            },
          },
        },

        dealing: {
          id: 'dealing',
          description: 'Card by card: each player, the up card, each player, any hole card.',
          always: [
            { guard: 'allHaveTwoCards', target: 'insurance', actions: 'logDeal' },
            {
              guard: 'shoeIsEmpty',
              target: 'dealing',
              actions: ['bringFreshDeck', 'logFreshDeck'],
            },
            { target: 'dealing', actions: 'dealNextCard' },
          ],
        },

        insurance: {
          description: 'Offered under an ace, if the table allows it. It pays 2:1.',
          initial: 'calling',
          states: {
            calling: {
              description: 'All who can afford half their bet are asked, in seat order.',
              always: [
                { guard: 'someoneMayStillInsure', target: 'asking', actions: 'callNextToInsure' },
                { target: '#checkingForBlackjack' },
              ],
            },
            asking: {
              description: 'The player insures or declines.',
              always: { guard: 'playerHasGone', target: 'calling', actions: 'noteNoInsurance' },
              on: {
                insure: {
                  guard: 'isTheirTurn',
                  target: 'calling',
                  actions: ['stakeHalfTheBet', 'logInsurance'],
                },
                decline: {
                  guard: 'isTheirTurn',
                  target: 'calling',
                  actions: ['noteNoInsurance', logAs('declined')],
                },
              },
            },
          },
        },

        checkingForBlackjack: {
          id: 'checkingForBlackjack',
          description: 'With a hole card, a blackjack of the dealer ends the round at once.',
          always: [
            {
              guard: 'dealerHasBlackjack',
              target: 'settlement',
              actions: ['showHoleCard', 'logHoleCard', 'logBlackjack'],
            },
            { guard: 'holeCardCouldMakeOne', target: 'playersHands', actions: 'logNoBlackjack' },
            { target: 'playersHands' },
          ],
        },

        playersHands: {
          description: 'The hands are played one after the other.',
          entry: 'callFirstHand',
          initial: 'checkingHand',
          states: {
            checkingHand: {
              description: '21, a doubled hand and a split ace stand by themselves.',
              always: [
                { guard: 'splitHandNeedsCard', target: 'drawing' },
                { guard: 'handIsBust', target: 'passingOn', actions: logAs('bust') },
                { guard: 'handStandsByItself', target: 'passingOn' },
                { target: 'deciding' },
              ],
            },
            deciding: {
              description: 'Double and split take a second stake. Surrender gives back half.',
              always: { guard: 'playerHasGone', target: 'passingOn', actions: logAs('stood') },
              on: {
                hit: { guard: 'isTheirTurn', target: 'drawing' },
                stand: { guard: 'isTheirTurn', target: 'passingOn', actions: logAs('stood') },
                double: {
                  guard: 'mayDouble',
                  target: 'drawing',
                  actions: ['doubleStake', logAs('doubled')],
                },
                split: {
                  guard: 'maySplit',
                  target: 'drawing',
                  actions: ['splitPair', logAs('split')],
                },
                surrender: {
                  guard: 'maySurrender',
                  target: 'passingOn',
                  actions: ['giveUpHand', logAs('surrendered')],
                },
              },
            },
            drawing: {
              description: 'The hand gets one card, from a fresh deck if the shoe has run out.',
              always: [
                {
                  guard: 'shoeIsEmpty',
                  target: 'drawing',
                  actions: ['bringFreshDeck', 'logFreshDeck'],
                },
                { target: 'checkingHand', actions: ['dealToHand', 'logCard'] },
              ],
            },
            passingOn: {
              description: 'The hole card is shown once all have played.',
              always: [
                { guard: 'anotherHandWaits', target: 'checkingHand', actions: 'callNextHand' },
                {
                  guard: 'dealerTakesHoleCard',
                  target: '#dealersHand',
                  actions: ['showHoleCard', 'logHoleCard'],
                },
                { target: '#dealersHand' },
              ],
            },
          },
        },

        dealersHand: {
          id: 'dealersHand',
          description: 'The dealer draws to 17, but only if a hand is left to beat.',
          initial: 'checkingHand',
          states: {
            checkingHand: {
              description:
                'Without a hole card, a blackjack shows only now, and takes every stake.',
              always: [
                { guard: 'secondCardIsNeeded', target: 'drawing' },
                { guard: 'dealerHasBlackjack', target: '#settlement', actions: 'logBlackjack' },
                { guard: 'noHandIsLeftToBeat', target: '#settlement' },
                { guard: 'dealerMustHit', target: 'drawing' },
                { target: '#settlement', actions: 'logDealerTotal' },
              ],
            },
            drawing: {
              description: 'The dealer gets one card, from a fresh deck if the shoe has run out.',
              always: [
                {
                  guard: 'shoeIsEmpty',
                  target: 'drawing',
                  actions: ['bringFreshDeck', 'logFreshDeck'],
                },
                { target: 'checkingHand', actions: ['dealToDealer', 'logDealerCard'] },
              ],
            },
          },
        },

        settlement: {
          id: 'settlement',
          description: 'Each hand is compared with the dealer’s and paid exactly.',
          always: { target: 'result', actions: ['payWinsAndTakeLosses', 'logResults'] },
        },

        result: {
          description:
            'The settled round stays on the table. One player says whether another follows.',
          entry: 'callSpeaker',
          always: [
            { guard: 'nobodyCanPlayOn', target: '#over', actions: endWith('noPlayersLeft') },
            { guard: 'isOpenTable', target: 'askingEach' },
          ],
          on: {
            again: { guard: 'isTheirTurn', target: 'checkingShoe', actions: 'clearTable' },
            quit: { guard: 'isTheirTurn', target: '#over', actions: endWith('quit') },
          },
        },

        askingEach: {
          description: 'At an open table, each person says for themselves whether they play on.',
          always: [
            { guard: 'noPersonPlaysOn', target: '#over', actions: endWith('quit') },
            { guard: 'allHaveAnswered', target: 'checkingShoe', actions: 'clearTable' },
          ],
          on: {
            again: { guard: 'hasYetToAnswer', actions: 'notePlayingOn' },
            quit: { guard: 'hasYetToAnswer', actions: ['leaveTable', logOwn('left')] },
          },
        },
      },
      on: {
        leave: { guard: 'mayWalkAway', actions: ['leaveTable', logOwn('left')] },
        sitout: { guard: 'anotherPersonPlays', actions: ['sitOut', logOwn('satOut')] },
        sitin: { guard: 'isSittingOut', actions: ['sitIn', logOwn('satIn')] },
      },
    },

    over: {
      id: 'over',
      description: 'The player with the most chips has won.',
      type: 'final',
      entry: 'logEnding',
    },
  },
});

export type Snapshot = SnapshotFrom<typeof machine>;
