import type { SnapshotFrom } from 'xstate';
import { logic } from './logic.ts';
import { EMPTY_TABLE } from './position.ts';

export const machine = logic.createMachine({
  id: 'blackjack',
  description: 'One to seven players each try to come closer to 21 than the dealer.',
  context: EMPTY_TABLE,
  initial: 'setup',
  states: {
    setup: {
      description: 'The players take their seats and agree on the table rules.',
      tags: 'setup',
      on: { start: { target: 'round', actions: 'seatPlayers' } },
    },

    round: {
      description: 'One round, from the bets to the payout.',
      initial: 'betting',
      states: {
        betting: {
          description: 'In seat order, each player bets whole chips or leaves.',
          entry: 'logRound',
          initial: 'calling',
          states: {
            calling: {
              description: 'A player with less than one chip is out.',
              always: [
                { guard: 'someoneHasYetToBet', target: 'awaitingBet', actions: 'callNextBettor' },
                { guard: 'aBetIsPlaced', target: '#dealing', actions: 'shuffleAllDecks' },
                { target: '#noPlayersLeft' },
              ],
            },
            awaitingBet: {
              description: 'From one chip to all that the player has.',
              on: {
                bet: {
                  guard: 'betIsWholeAndAffordable',
                  target: 'calling',
                  actions: ['placeBet', 'logBet'],
                },
                leave: {
                  target: 'calling',
                  actions: ['leaveTable', { type: 'logDeed', params: { deed: 'left' } }],
                },
              },
            },
          },
        },

        dealing: {
          id: 'dealing',
          description: 'Card by card: each player, the up card, each player, the hole card.',
          always: [
            { guard: 'allHaveTwoCards', target: 'insurance', actions: 'logDeal' },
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
              on: {
                insure: { target: 'calling', actions: ['stakeHalfTheBet', 'logInsurance'] },
                decline: {
                  target: 'calling',
                  actions: ['noteNoInsurance', { type: 'logDeed', params: { deed: 'declined' } }],
                },
              },
            },
          },
        },

        checkingForBlackjack: {
          id: 'checkingForBlackjack',
          description: 'A blackjack of the dealer ends the round at once.',
          always: [
            {
              guard: 'dealerHasBlackjack',
              target: 'settlement',
              actions: ['showHoleCard', 'logHoleCard', 'logBlackjack'],
            },
            { guard: 'upCardIsAceOrTen', target: 'playersHands', actions: 'logNoBlackjack' },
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
                {
                  guard: 'handIsBust',
                  target: 'passingOn',
                  actions: { type: 'logDeed', params: { deed: 'bust' } },
                },
                { guard: 'handStandsByItself', target: 'passingOn' },
                { target: 'deciding' },
              ],
            },
            deciding: {
              description: 'Double and split take a second stake. Surrender gives back half.',
              on: {
                hit: 'drawing',
                stand: {
                  target: 'passingOn',
                  actions: { type: 'logDeed', params: { deed: 'stood' } },
                },
                double: {
                  guard: 'mayDouble',
                  target: 'drawing',
                  actions: ['doubleStake', { type: 'logDeed', params: { deed: 'doubled' } }],
                },
                split: {
                  guard: 'maySplit',
                  target: 'drawing',
                  actions: ['splitPair', { type: 'logDeed', params: { deed: 'split' } }],
                },
                surrender: {
                  guard: 'maySurrender',
                  target: 'passingOn',
                  actions: ['giveUpHand', { type: 'logDeed', params: { deed: 'surrendered' } }],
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
                { target: '#dealersHand', actions: ['showHoleCard', 'logHoleCard'] },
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
              description: 'Whether a soft 17 is hit is a table rule.',
              always: [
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
          description: 'The settled round stays on the table until the next one.',
          entry: 'callHost',
          always: { guard: 'nobodyCanPlayOn', target: '#noPlayersLeft' },
          on: {
            again: { target: 'betting', actions: 'clearTable' },
            quit: '#quit',
          },
        },
      },
    },

    over: {
      description: 'The player with the most chips has won.',
      tags: 'over',
      initial: 'quit',
      states: {
        quit: {
          id: 'quit',
          description: 'The players ended the game after a round.',
          type: 'final',
          entry: { type: 'logEnding', params: { ending: 'quit' } },
        },
        noPlayersLeft: {
          id: 'noPlayersLeft',
          description: 'Every player has left or is out of chips.',
          type: 'final',
          entry: { type: 'logEnding', params: { ending: 'noPlayersLeft' } },
        },
      },
    },
  },
});

export type Snapshot = SnapshotFrom<typeof machine>;
