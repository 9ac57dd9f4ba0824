import { and, type SnapshotFrom } from 'xstate';
import { logic } from './logic.ts';
import { EMPTY_TABLE, standingOf } from './rules.ts';

export const machine = logic.createMachine({
  id: 'hearts',
  description: 'Three to five players avoid hearts and the queen of spades. The lowest score wins.',
  context: EMPTY_TABLE,
  output: ({ context }) => standingOf(context),
  initial: 'setup',
  states: {
    setup: {
      description: 'The players take their seats and agree on a target.',
      on: { start: { target: 'hand', actions: 'seatPlayers' } },
    },

    hand: {
      description: 'Hand follows hand until somebody reaches the target.',
      initial: 'dealing',
      states: {
        dealing: {
          description: 'All cards are dealt. Every third hand, or fourth with four, they are kept.',
          entry: ['shuffleAndDeal', 'logDeal'],
          always: [{ guard: 'cardsAreKept', target: 'tricks' }, { target: 'passing' }],
        },
        passing: {
          description: 'All choose three cards at once, and only then see what they receive.',
          on: {
            pass: {
              guard: and(['hasNotPassed', 'passesThreeOwnCards']),
              actions: ['setCardsAside', 'logPass'],
            },
          },
          always: {
            guard: 'allHavePassed',
            target: 'tricks',
            actions: ['exchangeCards', 'tellEachTheirCards'],
          },
        },
        tricks: {
          description: 'Whoever holds the lowest club leads it. Play goes in seat order.',
          entry: 'giveLeadToLowestClub',
          initial: 'leading',
          states: {
            leading: {
              description: 'No heart is led until one has been played, unless there is no choice.',
              on: {
                play: {
                  guard: and(['moverHoldsCard', 'opensWithLowestClub', 'leadsNoEarlyHeart']),
                  target: 'following',
                  actions: ['logPlay', 'playCard'],
                },
              },
            },
            following: {
              description: 'Whoever can must follow suit, and keep points off the first trick.',
              on: {
                play: {
                  guard: and(['moverHoldsCard', 'followsSuit', 'sparesFirstTrick']),
                  actions: ['logPlay', 'playCard'],
                },
              },
              always: { guard: 'allHavePlayed', target: 'taking' },
            },
            taking: {
              description: 'The highest card of the suit led takes the trick, and leads next.',
              entry: ['logTrick', 'collectTrick'],
              always: [{ guard: 'handsAreEmpty', target: '#scoring' }, { target: 'leading' }],
            },
          },
        },
        scoring: {
          id: 'scoring',
          description: 'A heart counts 1 and the queen of spades 13.',
          initial: 'counting',
          states: {
            counting: {
              description: 'Whoever has taken all 26 scores nothing, and all others 26.',
              always: [
                {
                  guard: 'oneSeatTookAll',
                  target: 'comparing',
                  actions: ['logMoon', 'scoreAllOthers26'],
                },
                { target: 'comparing', actions: 'scoreTakenPoints' },
              ],
            },
            comparing: {
              description: 'The game ends with the hand in which somebody reaches the target.',
              entry: 'logScores',
              always: [
                { guard: 'targetIsReached', target: '#over' },
                { target: '#hearts.hand.dealing' },
              ],
            },
          },
        },
      },
    },

    over: {
      id: 'over',
      description: 'The lowest score wins. Equal scores share a place.',
      type: 'final',
      entry: 'logEnding',
    },
  },
});

export type Snapshot = SnapshotFrom<typeof machine>;
