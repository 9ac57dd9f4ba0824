import { DECK } from '../../machines/core/cards.ts';

// Moments of quite different games, as a board is given them.

const NAMES = ['Alice', 'Bob', 'Carol', 'Dave', 'Erin', 'Frank', 'Grace', 'Maximiliane Mustermann'];
const THIRTEEN = '2C 7C TC KC 3D 9D QD 4S JS QS 5H TH AH'.split(' ');

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => from + n);

function triples(cards) {
  return cards.flatMap((a, first) =>
    cards.flatMap((b, second) =>
      second > first ? cards.slice(second + 1).map((c) => [a, b, c]) : [],
    ),
  );
}

export function position(count, seen, moves, more = {}) {
  return {
    seen,
    legal: moves.map(({ seat = 0, ...move }) => {
      const words = Object.values(move).flatMap((value) => value?.row ?? value);
      return { seat, ...move, text: words.join(' ') + (seat > 0 ? ` seat ${seat}` : '') };
    }),
    players: NAMES.slice(0, count).map((name) => ({ name })),
    log: [],
    seats: [0],
    viewer: 0,
    mover: 0,
    notice: null,
    hint: null,
    allowsHints: true,
    ending: null,
    standing: null,
    dismissNotice: () => {},
    ...more,
  };
}

const discs = ['.......', '.......', '...1...', '..00...', '..101..', '.01010.'].map((row) =>
  Array.from(row, (cell) => (cell === '.' ? null : Number(cell))),
);

export const positions = {
  nim: position(
    2,
    { sticks: 13, mover: 0 },
    range(1, 3).map((count) => ({ type: 'take', count })),
  ),
  passing: position(
    4,
    {
      hand: THIRTEEN,
      handSizes: [13, 13, 13, 13],
      scores: [12, 0, 26, 40],
      passTo: 'left',
      round: 4,
      trick: [],
    },
    triples(THIRTEEN).map((cards) => ({ type: 'pass', cards })),
  ),
  trick: position(
    4,
    {
      hand: THIRTEEN,
      trick: [
        { seat: 1, card: '8D' },
        { seat: 2, card: 'KD' },
        { seat: 3, card: 'AS' },
      ],
      heartsBroken: false,
      leader: 1,
      tricksWon: [0, 2, 1, 0],
      scores: [12, 0, 26, 40],
    },
    ['3D', '9D', 'QD'].map((card) => ({ type: 'play', card })),
    { hint: { move: 'play QD', values: {} } },
  ),
  twenty: position(
    3,
    {
      hand: [...DECK.slice(4, 23), 'JK'],
      topCard: '8S',
      drawPile: 17,
      handSizes: [20, 3, 9],
      wish: null,
    },
    [...['8D', '8H', 'JK'].map((card) => ({ type: 'play', card })), { type: 'draw' }],
  ),
  fourInARow: position(
    2,
    { grid: discs, mover: 0 },
    range(0, 6).map((column) => ({ type: 'drop', column })),
  ),
  auction: position(
    8,
    {
      round: 3,
      lot: { name: 'A brass telescope', worth: 40, isGenuine: null },
      coins: [100, 85, 62, 100, 7, 93, 100, 1250],
      hasBid: [false, true, false, true, true, false, false, false],
      lastSale: { winner: 4, price: 93 },
      dice: [3, 5, 6],
    },
    [...range(0, 100).map((amount) => ({ type: 'bid', amount })), { type: 'pass' }],
    { awaited: [0, 2, 5, 6, 7] },
  ),
  heaps: position(
    3,
    { heaps: [3, 4, 5], word: 'AS' },
    [3, 4, 5].flatMap((size, heap) =>
      range(1, size).map((count) => ({ type: 'take', heap, count })),
    ),
  ),
  replay: position(
    4,
    {
      hands: range(0, 3).map((seat) => DECK.filter((_, n) => n % 4 === seat)),
      trick: [],
      scores: [1, 2, 3, 4],
    },
    [],
    { viewer: 'omniscient', seats: [], notice: { text: 'Move 12 of 52', isRefusal: false } },
  ),
  over: position(4, { grid: discs }, [], {
    mover: null,
    standing: { scores: [3, 12, 12, -1], ranks: [3, 1, 1, 4], winner: null },
    ending: { verdict: 'Bob and Carol share the win', actions: null },
  }),
};
