import { expect, test } from 'vitest';
import { legalTexts, matchOf, saveOf, seenIn, words } from '../support/games.ts';

const play = (setup, moves = '') => matchOf(saveOf('chess', setup, words(moves)));

test.each([
  ['a bare king', '4k3/8/8/8/8/8/8/Q3K3 w - - 0 1', '1/2-1/2'],
  ['a pawn', '4k3/p7/8/8/8/8/8/Q3K3 w - - 0 1', '0-1'],
  [
    'a knight, with a pawn of one’s own to be in the way',
    '4k1n1/8/8/8/8/8/P7/4K3 w - - 0 1',
    '0-1',
  ],
])('resigning against %s', (_, fen, result) => {
  expect(seenIn(play({ fen }, 'resign'))).toMatchObject({ ending: 'resignation', result });
});

test('a repetition is claimed with the move that brings it about, and with no other', () => {
  const match = play({}, 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1');
  expect(legalTexts(match).filter((move) => move.startsWith('claim'))).toEqual(['claim Ng8']);
  expect(['claim', 'claim e5'].map((move) => match.play(move).ok)).toEqual([false, false]);
  match.play('claim Ng8');
  expect(seenIn(matchOf(match.toSave()))).toMatchObject({ ending: 'repetition', plies: 8 });
});

test('fifty moves are claimed with the fiftieth, unless it is a pawn’s', () => {
  const match = play({ fen: '4k3/8/8/8/8/8/P7/R3K3 w - - 99 80' });
  expect(match.play('claim a3').ok).toBe(false);
  match.play('claim Rb1');
  expect(seenIn(match)).toMatchObject({ ending: 'fiftyMoves', result: '1/2-1/2' });
});

test('a setup can switch takebacks off', () => {
  expect([{}, { takebacks: false }].map((setup) => play(setup, 'e4').play('takeback').ok)).toEqual([
    true,
    false,
  ]);
});
