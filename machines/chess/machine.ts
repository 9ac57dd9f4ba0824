import type { SnapshotFrom } from 'xstate';
import { logic } from './logic.ts';
import { setUp } from './rules.ts';

export const machine = logic.createMachine({
  id: 'chess',
  description: 'Chess by the FIDE rules.',
  context: setUp({}),
  initial: 'setup',
  states: {
    setup: {
      description: 'The players choose their colours, a clock and a position.',
      tags: 'setup',
      on: { start: { target: 'playing', actions: ['setUpBoard', 'logStart'] } },
    },

    playing: {
      description: 'A draw offer can stand while the game goes on.',
      type: 'parallel',
      states: {
        board: {
          description: 'White and Black move in turn.',
          initial: 'checkingForMate',
          states: {
            checkingForMate: {
              description: 'Checkmate comes before every draw.',
              always: [
                { guard: 'inCheckWithNoMove', target: '#checkmate' },
                { guard: 'noMoveIsLeft', target: '#stalemate' },
                { guard: 'importedGameGoesOn', target: 'turn' },
                { guard: 'importedGameEndsHere', target: '#recorded' },
                { target: 'checkingForDraw' },
              ],
            },
            checkingForDraw: {
              description: 'These draws need no claim.',
              always: [
                { guard: 'neitherSideCouldMate', target: '#insufficientMaterial' },
                { guard: 'fifthOccurrence', target: '#repetition' },
                { guard: 'seventyFiveQuietMoves', target: '#fiftyMoves' },
                { target: 'turn' },
              ],
            },
            turn: {
              description: 'The side to move makes a legal move.',
              initial: 'whoseMove',
              states: {
                whoseMove: {
                  description: 'A position or a takeback can give the move to either side.',
                  always: [{ guard: 'whiteIsToMove', target: 'white' }, { target: 'black' }],
                },
                white: {
                  description: 'White is to move.',
                  initial: 'safe',
                  states: {
                    safe: {
                      description: 'The white king is not attacked.',
                      always: { guard: 'kingIsInCheck', target: 'inCheck' },
                    },
                    inCheck: { description: 'White must end the check.' },
                  },
                },
                black: {
                  description: 'Black is to move.',
                  initial: 'safe',
                  states: {
                    safe: {
                      description: 'The black king is not attacked.',
                      always: { guard: 'kingIsInCheck', target: 'inCheck' },
                    },
                    inCheck: { description: 'Black must end the check.' },
                  },
                },
              },
              on: {
                move: {
                  guard: 'moveIsLegal',
                  target: 'checkingForMate',
                  actions: ['makeMove', 'logMove'],
                },
                beginPromotion: {
                  guard: 'pawnReachesLastRank',
                  target: 'promoting',
                  actions: 'holdPawn',
                },
              },
            },
            promoting: {
              description: 'Until the piece is chosen, the turn and the clock stay with the mover.',
              exit: 'releasePawn',
              on: {
                move: {
                  guard: 'moveIsLegal',
                  target: 'checkingForMate',
                  actions: ['makeMove', 'logMove'],
                },
                cancelPromotion: 'turn',
              },
            },
          },
          on: {
            takeback: {
              guard: 'aMoveWasMade',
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
              entry: 'clearOffer',
              on: { offer: { target: 'standing', actions: ['noteOffer', 'logOffer'] } },
            },
            standing: {
              description: 'It stands until the opponent accepts, declines or moves.',
              on: {
                accept: '#agreement',
                decline: { target: 'none', actions: 'logDecline' },
                move: { guard: 'opponentOfOffererMoves', target: 'none' },
                takeback: { guard: 'aMoveWasMade', target: 'none' },
              },
            },
          },
        },
      },
      on: {
        claim: [
          { guard: 'thirdOccurrence', target: '#repetition' },
          { guard: 'fiftyQuietMoves', target: '#fiftyMoves' },
        ],
        resign: '#resignation',
        flag: [
          { guard: 'timedAndOpponentCouldMate', target: '#timeout', actions: 'scoreLossForMover' },
          { guard: 'gameIsTimed', target: '#timeout', actions: 'scoreDraw' },
        ],
      },
    },

    over: {
      description: 'The game has a result.',
      tags: 'over',
      entry: 'clearOffer',
      initial: 'checkmate',
      states: {
        checkmate: {
          id: 'checkmate',
          description: 'The king is in check and no move ends it.',
          type: 'final',
          entry: ['scoreLossForMover', { type: 'logEnding', params: { ending: 'checkmate' } }],
        },
        stalemate: {
          id: 'stalemate',
          description: 'The side to move is not in check and has no move.',
          type: 'final',
          entry: ['scoreDraw', { type: 'logEnding', params: { ending: 'stalemate' } }],
        },
        insufficientMaterial: {
          id: 'insufficientMaterial',
          description: 'Neither side has the pieces to mate.',
          type: 'final',
          entry: ['scoreDraw', { type: 'logEnding', params: { ending: 'insufficientMaterial' } }],
        },
        repetition: {
          id: 'repetition',
          description: 'Claimed at the third occurrence of a position, or by itself at the fifth.',
          type: 'final',
          entry: ['scoreDraw', { type: 'logEnding', params: { ending: 'repetition' } }],
        },
        fiftyMoves: {
          id: 'fiftyMoves',
          description:
            'Claimed after 50 moves with no capture or pawn move, or by itself after 75.',
          type: 'final',
          entry: ['scoreDraw', { type: 'logEnding', params: { ending: 'fiftyMoves' } }],
        },
        agreement: {
          id: 'agreement',
          description: 'A draw offer was accepted.',
          type: 'final',
          entry: ['scoreDraw', { type: 'logEnding', params: { ending: 'agreement' } }],
        },
        resignation: {
          id: 'resignation',
          description: 'Either side may resign at any time.',
          type: 'final',
          entry: ['scoreLossForResigner', { type: 'logEnding', params: { ending: 'resignation' } }],
        },
        timeout: {
          id: 'timeout',
          description: 'A loss, or a draw if the opponent’s material could never mate.',
          type: 'final',
          entry: { type: 'logEnding', params: { ending: 'timeout' } },
        },
        recorded: {
          id: 'recorded',
          description: 'The result that an imported game’s file gives.',
          type: 'final',
          entry: ['scoreAsRecorded', { type: 'logEnding', params: { ending: 'recorded' } }],
        },
      },
    },
  },
});

export type Snapshot = SnapshotFrom<typeof machine>;
