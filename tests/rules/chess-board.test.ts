import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { boardMachine } from '../../machines/chess/board/machine.ts';
import { boardOf, START_FEN, turnOf } from '../../machines/chess/fen.ts';
import { fenAfter, legalSans } from '../../machines/chess/movegen.ts';
import { words } from '../support/games.ts';

const PAWN_ON_A7 = '7k/P7/8/8/8/8/8/K7 w - - 0 1';

/** A board that is told the game after `moves`. With `ownSide`, one person sits at it. */
function boardAt(moves, { start = START_FEN, ownSide } = {}) {
  function situationAfter(text, more) {
    const line = text ? words(text) : [];
    const fen = line.reduce((before, san) => fenAfter(before, san), start);
    const sans = ownSide && ownSide !== turnOf(fen) ? [] : legalSans(fen);
    const plies = line.length;
    return {
      fen,
      board: boardOf(fen),
      plies,
      sans,
      ownSide,
      promotion: null,
      entries: plies,
      ...more,
    };
  }
  const actor = createActor(boardMachine, { input: situationAfter(moves) }).start();
  const [sent, requests] = [[], []];
  actor.on('send', ({ action }) => sent.push(action));
  actor.on('*', ({ type }) => requests.push(type));
  return {
    sent,
    requests,
    send: (event) => actor.send(event),
    tap: (squares) => words(squares).forEach((square) => actor.send({ type: 'tap', square })),
    tell: (text, more) => actor.send({ type: 'changed', situation: situationAfter(text, more) }),
    state: () => actor.getSnapshot().value.present ?? actor.getSnapshot().value,
    context: () => actor.getSnapshot().context,
  };
}

describe('picking a piece', () => {
  test.each([
    ['an empty square or the opponent’s piece picks nothing', 'e4 e7', 'idle', []],
    ['a second tap puts it down', 'e2 e2', 'idle', []],
    ['another of one’s own is picked instead', 'e2 g1 f3', 'holding', ['Nf3']],
    ['an illegal move goes to the table for its reason', 'e2 e5', 'idle', ['e2-e5']],
  ])('%s', (_, squares, state, sent) => {
    const board = boardAt('');
    board.tap(squares);
    expect([board.state(), board.sent]).toEqual([state, sent]);
  });

  test('it stays picked until the game has moved it', () => {
    const board = boardAt('');
    board.tap('e2 e4');
    board.tell('');
    expect(board.state()).toBe('holding');
    board.tell('e4');
    expect(board.state()).toBe('idle');
  });

  test('the king castles onto its rook', () => {
    const board = boardAt('e4 e5 Nf3 Nf6 Bc4 Bc5');
    board.tap('e1 h1');
    expect(board.sent).toEqual(['O-O']);
  });

  test.each([
    ['g1', 'holding', []],
    ['f3', 'holding', ['Nf3']],
    ['e2', 'idle', ['g1-e2']],
  ])('a knight is dragged from g1 to %s', (square, state, sent) => {
    const board = boardAt('');
    board.send({ type: 'lift', square: 'g1' });
    board.send({ type: 'drop', square });
    expect([board.state(), board.sent]).toEqual([state, sent]);
  });

  test('one that is picked during the opponent’s turn stays in hand, unless it is taken', () => {
    const [kept, taken] = [1, 2].map(() => boardAt('e4 d5 a3', { ownSide: 'white' }));
    for (const board of [kept, taken]) board.tap('e4');
    kept.tell('e4 d5 a3 a6');
    taken.tell('e4 d5 a3 dxe4');
    expect([kept.state(), taken.state()]).toEqual(['holding', 'idle']);
  });
});

describe('a premove', () => {
  function premoved(squares) {
    const board = boardAt('e4', { ownSide: 'white' });
    board.tap(squares);
    return board;
  }

  test('is made once, when the reply has come and moves are taken', () => {
    const board = premoved('e4 d5');
    board.tell('e4 d5', { sans: [] });
    expect([board.state(), board.sent]).toEqual(['premoved', []]);
    board.tell('e4 d5');
    board.tell('e4 d5');
    expect([board.state(), board.sent]).toEqual(['idle', ['exd5']]);
  });

  test.each([
    ['the reply leaves it illegal', (board) => board.tell('e4 e5')],
    ['a move is taken back', (board) => board.tell('')],
    ['the game ends', (board) => board.tell('e4', { ownSide: undefined })],
    ['an empty square is tapped', (board) => board.tap('a5')],
    ['it is cancelled', (board) => board.send({ type: 'cancel' })],
  ])('is dropped in silence when %s', (_, happen) => {
    const board = premoved('e4 d5');
    happen(board);
    board.tell('e4 d5');
    expect([board.state(), board.sent]).toEqual(['idle', []]);
  });

  test('is none where the piece could never go', () => {
    const board = premoved('g1 g3');
    expect([board.state(), board.sent]).toEqual(['idle', []]);
  });

  test('makes a queen', () => {
    const board = boardAt('Kb1', { start: PAWN_ON_A7, ownSide: 'white' });
    board.tap('a7 a8');
    board.tell('Kb1 Kh7');
    expect(board.sent).toEqual(['a8=Q']);
  });
});

describe('the promotion picker', () => {
  const promotion = { from: 'a7', to: 'a8' };

  test.each([
    [{ type: 'choose', san: 'a8=N' }, 'a8=N', 'idle'],
    [{ type: 'cancel' }, { type: 'cancelPromotion' }, 'idle'],
    [{ type: 'show', ply: 1 }, { type: 'cancelPromotion' }, 'browsing'],
  ])('closes after %o', (event, sent, state) => {
    const board = boardAt('Kb1 Kh7', { start: PAWN_ON_A7 });
    board.tap('a7 a8');
    board.tell('Kb1 Kh7', { promotion });
    expect(board.state()).toBe('promoting');
    board.send(event);
    board.tell('Kb1 Kh7');
    expect(board.sent).toEqual([{ type: 'beginPromotion', ...promotion }, sent]);
    expect(board.state()).toBe(state);
  });
});

describe('stepping back', () => {
  function browsing() {
    const board = boardAt('e4 e5');
    board.send({ type: 'show', ply: 1 });
    return board;
  }

  test('drops the hint and stops at the start', () => {
    const board = browsing();
    board.send({ type: 'show', ply: -1 });
    board.tell('e4 e5');
    expect([board.state(), board.context().ply]).toEqual(['browsing', 0]);
    expect(board.requests).toEqual(['dropHint']);
  });

  test.each([
    ['the last move', (board) => board.send({ type: 'show', ply: 2 })],
    ['a tap', (board) => board.tap('d2')],
    ['a new move', (board) => board.tell('e4 e5 d4')],
    ['a hint', (board) => board.tell('e4 e5', { hasHint: true })],
  ])('ends with %s', (_, happen) => {
    const board = browsing();
    happen(board);
    expect(board.state()).toBe('idle');
  });

  test('ends with a drag, which makes no move', () => {
    const board = browsing();
    board.send({ type: 'lift', square: 'd2' });
    board.send({ type: 'drop', square: 'd4' });
    expect([board.state(), board.sent]).toEqual(['idle', []]);
  });

  test('has nowhere to go before the first move', () => {
    const board = boardAt('');
    board.send({ type: 'show', ply: -1 });
    expect(board.state()).toBe('idle');
  });
});
