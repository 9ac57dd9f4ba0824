import { logic } from './logic.ts';

export const boardMachine = logic.createMachine({
  id: 'chessboard',
  description: 'Turns taps and drags into moves. It shows none before the game has taken it.',
  context: ({ input }) => ({ situation: input }),
  initial: 'present',
  on: { changed: { actions: 'note' } },
  states: {
    present: {
      description: 'The board shows the game as it stands.',
      initial: 'idle',
      on: {
        show: { guard: 'isEarlier', target: 'browsing', actions: 'notePly' },
        lift: { guard: 'isOwnPiece', target: '.holding', actions: 'pick' },
        cancel: { target: '.idle', actions: 'dismissNotice' },
      },
      states: {
        idle: {
          description: 'No piece is picked.',
          always: { guard: 'pawnWaits', target: '#promoting' },
          on: { tap: { guard: 'isOwnPiece', target: 'holding', actions: 'pick' } },
        },
        holding: {
          description: 'A piece stays picked until it has moved. The table says why it cannot.',
          entry: 'dismissNotice',
          always: [
            { guard: 'pawnWaits', target: '#promoting' },
            { guard: 'pieceIsGone', target: 'idle' },
          ],
          on: {
            tap: [
              { guard: 'isPickedPiece', target: 'idle' },
              { guard: 'isMove', actions: 'sendMove' },
              { guard: 'isPremove', target: 'premoved', actions: 'notePremove' },
              { guard: 'isOwnPiece', actions: 'pick' },
              { guard: 'isOpponentsTurn', target: 'idle' },
              { target: 'idle', actions: 'sendMove' },
            ],
            drop: [
              { guard: 'isPickedPiece' },
              { guard: 'isMove', actions: 'sendMove' },
              { guard: 'isPremove', target: 'premoved', actions: 'notePremove' },
              { guard: 'isOpponentsTurn', target: 'idle' },
              { target: 'idle', actions: 'sendMove' },
            ],
          },
        },
        premoved: {
          description:
            'A move waits for the reply, and is made if it is legal then. A pawn queens.',
          always: { guard: 'replyHasCome', target: 'idle', actions: 'sendPremove' },
          on: {
            tap: [{ guard: 'isOwnPiece', target: 'holding', actions: 'pick' }, { target: 'idle' }],
            changed: { guard: 'gameWentBackOrEnded', target: 'idle', actions: 'note' },
          },
        },
      },
    },

    promoting: {
      id: 'promoting',
      description: 'The picker is open for as long as the game holds the pawn.',
      always: { guard: 'noPawnWaits', target: 'present' },
      on: {
        choose: { actions: 'sendChoice' },
        cancel: { actions: 'releasePawn' },
        show: { guard: 'isEarlier', target: 'browsing', actions: ['releasePawn', 'notePly'] },
      },
    },

    browsing: {
      description: 'An earlier position is shown. A tap or a drag returns, and makes no move.',
      entry: 'dropHint',
      on: {
        show: [{ guard: 'isEarlier', actions: 'notePly' }, { target: 'present' }],
        tap: 'present',
        lift: 'present',
        changed: { guard: 'gameWentOnOrHintCame', target: 'present', actions: 'note' },
      },
    },
  },
});
