import type { SnapshotFrom } from 'xstate';
import { standingOf } from './ending.ts';
import { endWith, logic } from './logic.ts';
import { setUp } from './rules.ts';

export const machine = logic.createMachine({
  id: 'chess',
  description: 'Chess by the FIDE rules.',
  context: setUp({}),
  output: ({ context }) => standingOf(context),
  initial: 'setup',
  states: {
    setup: {
      description: 'The players choose their colours, a clock and a position.',
      on: { start: { target: 'playing', actions: ['setUpBoard', 'logStart'] } },
    },

    playing: {
      description: 'Either side may resign at any time, and a draw offer can stand during play.',
      type: 'parallel',
      states: {
        board: {
          description: 'White and Black move in turn.',
          initial: 'checkingForMate',
          states: {
            checkingForMate: {
              description: 'Checkmate comes before every draw. An imported game ends as recorded.',
              always: [
                { guard: 'inCheckWithNoMove', target: '#over', actions: endWith('checkmate') },
                { guard: 'noMoveIsLeft', target: '#over', actions: endWith('stalemate') },
                { guard: 'importedGameGoesOn', target: 'turn' },
                { guard: 'importedGameEndsHere', target: '#over', actions: endWith('recorded') },
                { target: 'checkingForDraw' },
              ],
            },
            checkingForDraw: {
              description: 'These draws need no claim.',
              always: [
                {
                  guard: 'neitherSideCouldMate',
                  target: '#over',
                  actions: endWith('insufficientMaterial'),
                },
                { guard: 'fifthOccurrence', target: '#over', actions: endWith('repetition') },
                { guard: 'seventyFiveQuietMoves', target: '#over', actions: endWith('fiftyMoves') },
                { target: 'turn' },
              ],
            },
            turn: {
              description: 'The side to move makes a legal move.',
              initial: 'safe',
              states: {
                safe: {
                  description: 'The mover’s king is not attacked.',
                  always: { guard: 'kingIsInCheck', target: 'inCheck' },
                },
                inCheck: { description: 'The move must end the check.' },
              },
              on: {
                beginPromotion: {
                  guard: 'moversPawnReachesLastRank',
                  target: 'promoting',
                  actions: 'holdPawn',
                },
              },
            },
            promoting: {
              description: 'Until the piece is chosen, the turn and the clock stay with the mover.',
              exit: 'releasePawn',
              on: { cancelPromotion: { guard: 'isMover', target: 'turn' } },
            },
          },
          on: {
            move: {
              guard: 'moversMoveIsLegal',
              target: '.checkingForMate',
              actions: ['makeMove', 'logMove'],
            },
            takeback: {
              guard: 'aMoveMayGoBack',
              target: '.turn',
              actions: ['logTakeback', 'undoMove'],
            },
          },
        },

        drawOffer: {
          description: 'Either side may offer a draw.',
          initial: 'none',
          states: {
            none: {
              description: 'No offer stands.',
              on: {
                offer: {
                  guard: 'isPlayer',
                  target: 'standing',
                  actions: ['noteOffer', 'logOffer'],
                },
              },
            },
            standing: {
              description: 'It stands until the opponent accepts, declines or moves.',
              exit: 'clearOffer',
              on: {
                accept: { guard: 'isOffered', target: '#over', actions: endWith('agreement') },
                decline: { guard: 'isOffered', target: 'none', actions: 'logDecline' },
                move: { guard: 'isOfferedAndMoves', target: 'none' },
                takeback: { guard: 'aMoveMayGoBack', target: 'none' },
              },
            },
          },
        },
      },
      on: {
        claim: [
          {
            guard: 'moverHasThirdOccurrence',
            target: 'over',
            actions: ['makeClaimedMove', endWith('repetition')],
          },
          {
            guard: 'moverHasFiftyQuietMoves',
            target: 'over',
            actions: ['makeClaimedMove', endWith('fiftyMoves')],
          },
        ],
        resign: { guard: 'isPlayer', target: 'over', actions: endWith('resignation') },
        flag: { guard: 'moverIsOnTheClock', target: 'over', actions: endWith('timeout') },
      },
    },

    over: {
      id: 'over',
      description: 'Mate loses. So do resigning and a time-out, if the opponent could mate.',
      type: 'final',
      entry: 'logEnding',
    },
  },
});

export type Snapshot = SnapshotFrom<typeof machine>;
