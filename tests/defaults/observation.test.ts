import { describe, expect, test } from 'vitest';
import { arrange } from '../../src/defaults/observation/arrange.ts';
import { labelOf } from '../../src/defaults/observation/keys.ts';
import { readFields } from '../../src/defaults/observation/shape.ts';
import { draw } from '../../src/defaults/terminal.ts';
import { positions } from './positions.ts';

const shapeOf = (seen, seats = 3) => readFields(seen, seats)[0].shape;
const kindsIn = (seen) => shapeOf(seen).items.map(({ kind }) => kind);

describe('an observation is read', () => {
  test.each([
    [{ scores: [1, 2, 3] }, 'bySeat'],
    [{ dicePerPlayer: [[1], [2], [3]] }, 'bySeat'],
    [{ debts: [1, 2, 3] }, 'bySeat'],
    [
      {
        allDice: [
          [1, 2],
          [3, 4],
          [5, 6],
        ],
      },
      'bySeat',
    ],
    [{ dice: [1, 2, 3] }, 'values'],
    [{ scores: [1, 2] }, 'values'],
    [{ heaps: [3, 4, 5] }, 'values'],
    [{ tricks: [['2C'], ['3C'], ['4C']] }, 'list'],
    [{ players: [{ seat: 2 }, { seat: 0 }, { seat: 1 }] }, 'list'],
    [{ top: '7H' }, 'card'],
    [{ top: 'TD' }, 'card'],
    [{ word: 'AS', hand: ['2C'] }, 'text'],
    [{ top: 'as', hand: ['2C'] }, 'text'],
    [{ leader: 2 }, 'seat'],
    [{ leader: 3 }, 'number'],
    [{ round: 2 }, 'number'],
    [{ drawPile: 17 }, 'pile'],
    [{ board: Array(9).fill(null) }, 'grid'],
    [{ rolls: Array(9).fill(1) }, 'values'],
    [{ extra: {} }, 'nothing'],
    [7, 'number'],
  ])('%j as %s', (seen, kind) => {
    expect(shapeOf(seen).kind).toBe(kind);
  });

  test('with a joker among cards, and AS among words', () => {
    expect(kindsIn({ row: ['AS', 'JK', '7H'] })).toEqual(['card', 'text', 'card']);
    expect(kindsIn({ row: ['AS', 'AT', 'IN'], top: '7H' })).toEqual(['text', 'text', 'text']);
  });

  test('with a null as a back in a hand, and as an empty place in a trick', () => {
    expect(kindsIn({ dealer: ['7H', null] })).toEqual(['card', 'card']);
    expect(kindsIn({ trick: ['7H', null] })).toEqual(['card', 'nothing']);
  });

  test.each([
    ['a seat beside empty cells', [0, 0, null, 0, 0, 0, 0, 0, 0], 'seat'],
    ['a seat on a full board', [0, 1, 0, 0, 1, 1, 1, 0, 0], 'seat'],
    ['no seat where it fills the board', [0, 0, 0, 0, 1, 0, 0, 0, 0], 'number'],
    ['no seat beside numbers that are none', [0, 1, 2, 1, 2, 0, 1, 2, 0], 'number'],
  ])('with the 0 of a grid as %s', (_, board, kind) => {
    expect(shapeOf({ board }, 2).rows[0][0].kind).toBe(kind);
  });

  test('with its keys as words', () => {
    expect(['heartsBroken', 'draw_pile', 'row2'].map(labelOf)).toEqual([
      'Hearts broken',
      'Draw pile',
      'Row 2',
    ]);
  });
});

describe('the table', () => {
  const keys = (parts) => parts.map(({ key }) => key);

  test('puts the fields of each player on their plate', () => {
    const players = [5, 7].map((score) => ({ score, chips: 9, melds: ['2C'] }));
    const { scores, plates, middle } = arrange({ players, pot: 3, mover: 1 }, 2, 0);
    expect([scores.key, keys(plates), keys(middle)]).toEqual([
      'score',
      ['chips'],
      ['melds', 'pot'],
    ]);
  });

  test('takes the viewer’s hand from among all hands, and counts the others', () => {
    const { hand, plates } = arrange({ hands: [[null, null], ['2C']] }, 2, 1);
    expect(hand).toEqual([{ kind: 'card', card: '2C' }]);
    expect(plates[0].values.map(({ number }) => number)).toEqual([2, 1]);
  });

  test('keeps in the middle what the plates have no room for', () => {
    const { plates, middle } = arrange(positions.auction.seen, 8, 0);
    expect(keys(plates)).toEqual(['coins']);
    expect(keys(middle)).toContain('hasBid');
  });
});

describe('the terminal', () => {
  const names = ['Alice', 'Bob', 'Carol', 'Dave'];
  const picture = (seen, seats = 4, legal = []) =>
    draw({
      seen,
      legal,
      names: names.slice(0, seats),
      viewer: 0,
      language: 'en',
      paint: (_, text) => text,
    });

  test('draws cards, names the seats, and ends with the hand and its codes', () => {
    expect(picture({ ...positions.trick.seen, hand: ['TC', 'QD'] })).toEqual([
      'Trick:',
      '  - Bob: [ 8♦]',
      '  - Carol: [ K♦]',
      '  - Dave: [ A♠]',
      'Hearts broken: no',
      'Leader: Bob',
      'Tricks won: Alice 0, Bob 2, Carol 1, Dave 0',
      'Scores: Alice 12, Bob 0, Carol 26, Dave 40',
      'Hand:',
      '  [10♣] [ Q♦]',
      '   TC    QD',
    ]);
  });

  test('stands columns upright', () => {
    expect(picture({ columns: [[0, 1], [], [1]] }, 2).slice(-2)).toEqual(['  B · ·', '  A · B']);
  });

  test.each([
    [{ row: 0, column: 1 }, ['    0 1', '  0 X ·', '  1 · ·']],
    [{ row: 2, column: 1 }, ['    1 2', '  1 X ·', '  2 · ·']],
    [{ column: 2 }, ['  1 2', '  X ·', '  · ·']],
    [{ cell: 4 }, ['  X ·', '  · ·']],
  ])('numbers a grid as the move %j counts', (fields, lines) => {
    const sea = [
      ['X', null],
      [null, null],
    ];
    const legal = [{ type: 'fire', seat: 0, text: 'fire', ...fields }];
    expect(picture({ sea }, 2, legal).slice(1)).toEqual(lines);
  });

  test('lets no control character of a key or a value through', () => {
    const lines = picture({ 'a\u001B[2J': ['b\u0007', { c: 'd\ne' }] });
    expect(lines.join('')).toContain('d\uFFFDe');
    expect(lines.join('')).not.toMatch(/\p{Cc}/u);
  });

  test.each(Object.entries(positions))('keeps %s within 80 columns', (_, { seen }) => {
    expect(picture(seen).filter((line) => line.length > 80)).toEqual([]);
  });
});
