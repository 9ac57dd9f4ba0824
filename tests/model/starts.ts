import { peopleOf } from '../../machines/check/setups.ts';
import { DECK } from '../../machines/core/cards.ts';

// Setups from which a few seconds of random play get to what the explorer needs far longer for.
// Each has the `length` after which its players give up. An `opening` has texts or types of move.

const words = (text) => text.split(' ');
const EITHER = [false, true];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const repeated = (count, text) => times(count, () => words(text)).flat();

const kartentreppe = () => [
  { deck: DECK, first: 1, length: 100 },
  ...[1, 2].flatMap((game) =>
    [3, 100].map((length) => ({ match: { game, carried: [7, 300] }, length })),
  ),
];

const COMPUTER = { name: 'Computer', bot: 'easy' };

function blackjack(pick) {
  const rules = () => ({
    dealerHitsSoft17: pick(EITHER),
    blackjackPays: pick(['3:2', '6:5']),
    doubleAfterSplit: pick(EITHER),
    maxHands: pick([2, 4]),
    insurance: pick([false, true, true]),
    surrender: pick(EITHER),
    holeCard: pick(EITHER),
    doubleOn: pick(['any', '9-11', '10-11']),
  });
  const seated = (count, stacks) =>
    peopleOf(count).map(({ name }) => ({
      name,
      chips: pick(stacks),
      bot: pick([undefined, undefined, 'easy']),
    }));
  /** Few ranks make for pairs, blackjacks and soft hands. */
  const stacked = (ranks) => times(12, () => pick(ranks) + pick(['D', 'H', 'S', 'C']));
  return [
    { length: 30 },
    ...times(100, () => ({
      players: seated(pick([1, 2, 3]), [1, 1.5, 2, 2, 4.5, 50]),
      rules: { ...rules(), decks: 8 },
      cards: stacked(
        pick([
          ['A', 'K'],
          ['A', 'A', '6', 'T'],
          ['4', '5', '6'],
          ['A', '8'],
        ]),
      ),
      online: pick(EITHER),
      length: 10,
    })),
    ...times(12, () => ({ players: seated(3, [2, 50, 50]), online: true, length: 30 })),
    ...times(4, (index) => ({
      players: seated(7, [5000]),
      rules: { ...rules(), decks: index < 2 ? 2 : 1, penetration: 0.9 },
      length: index < 2 ? 130 : 70,
    })),
    ...times(3, () => ({
      players: peopleOf(7),
      rules: { penetration: 0.9 },
      opening: times(3, () => [
        ...times(7, () => 'bet 1'),
        ...repeated(7, 'stand'),
        'again',
      ]).flat(),
      length: 44,
    })),
    ...times(4, () => ({
      players: peopleOf(1),
      rules: { penetration: 0.25 },
      opening: times(12, () => ['bet 1', 'stand', 'again']).flat(),
      length: 36,
    })),
    { players: [...peopleOf(2), COMPUTER], opening: words('leave leave bet stand'), length: 6 },
    ...['leave bet', 'bet stand quit again'].flatMap((rest) =>
      times(3, () => ({
        players: peopleOf(3),
        online: true,
        opening: words(`sitout sitout ${rest}`),
        length: 8,
      })),
    ),
    // So many hands use up the shoe, and more of a fresh deck than lay before the hole card.
    {
      seed: 'shoe 3',
      players: peopleOf(7),
      cards: words('TD JD 2D 3D 4D 5D 6D 7D TH JH 2H 3H 4H 5H 6H 7H TS TC'),
      opening: [...times(7, () => 'bet 1'), ...repeated(70, 'split split split hit')],
      length: 90,
    },
    {
      players: peopleOf(3),
      online: true,
      opening: ['sitout seat 0', 'sitin', 'leave seat 2'],
      length: 3,
    },
  ];
}

/** Each king has one move. */
const CAGES = 'k1b5/1p1p4/1P1P4/8/8/4p1p1/4P1P1/5B1K w - - 0 1';
const WALL = '4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - - 0 1';
const QUIET = (plies) => `7k/8/6K1/8/8/2n5/P7/1R6 w - - ${plies} 90`;
const DRAW = '1/2-1/2';

function chess() {
  const whites = ['8', 'N7', 'B7', '1B6', 'NN6', 'BB6', 'B1B5', 'NB6', 'P7', 'R7'];
  const blacks = ['8', 'q7', 'r7', 'n7', 'b7', '1b6', 'p7', 'qn6', 'rp6'];
  const recorded = (fen, plies) =>
    [DRAW, '0-1', '*'].map((result) => ({
      fen,
      imported: { plies, result },
      takebacks: false,
      length: 26,
    }));
  return [
    { length: 40, imported: { plies: 30, result: '1-0', notes: [[0, '{A note}']] } },
    {
      fen: 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
      opening: words('Bxa6 hxg2 Qxg2 bxc3 takeback takeback'),
      length: 20,
    },
    { fen: 'r2k3r/8/8/8/8/8/8/R3K2R w KQ - 0 1', opening: ['O-O-O+', 'takeback'], length: 4 },
    { fen: '4k3/8/8/1PpP4/8/8/8/4K3 w - c6 0 2', opening: ['dxc6'], length: 4 },
    ...times(4, () => ({ fen: '1n5k/P1P5/8/8/8/8/p1p5/1N5K w - - 0 1', length: 10 })),
    {
      fen: '1n5k/P1P5/8/8/8/8/8/7K w - - 0 1',
      opening: words('beginPromotion cancelPromotion beginPromotion offer move'),
      length: 6,
    },
    { fen: 'R6k/8/6K1/8/8/8/8/8 b - - 0 1', length: 0 },
    { fen: '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1', length: 0 },
    ...whites.flatMap((white) =>
      blacks.map((black) => ({ fen: `8/${black}/7k/8/7K/8/${white}/8 b - - 0 1`, length: 0 })),
    ),
    ...[7, 8, 9, 26].map((length) => ({ fen: CAGES, takebacks: false, length })),
    { opening: repeated(2, 'Nf3 Nf6 Ng1 Ng8'), length: 8 },
    { opening: [...words('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1'), 'claim Ng8'], length: 8 },
    { fen: QUIET(99), opening: ['claim'], length: 1 },
    { clock: { minutes: 5, increment: 0 }, opening: ['flag'], length: 1 },
    ...[98, 99, 148].map((plies) => ({ fen: QUIET(plies), length: 4 })),
    ...recorded(CAGES, 16),
    ...recorded(CAGES, 3),
    ...recorded(CAGES.replace('0 1', '147 90'), 3),
    ...recorded('8/8/7k/8/7K/8/8/8 w - - 0 1', 2),
    // The chart keeps its plies in pages of 150.
    {
      fen: WALL,
      imported: { plies: 200, result: '*' },
      opening: [...repeated(153, 'move'), ...repeated(5, 'takeback')],
      length: 160,
    },
  ];
}

const BY_SUIT = ['C', 'D', 'S', 'H'].flatMap((suit) => DECK.filter((card) => card[1] === suit));
const PASSES = ['D', 'S', 'H', 'C'].map((suit) => `pass 2${suit} 3${suit} A${suit}`);

const hearts = () => [
  // After these passes each seat holds a whole suit, and the clubs shoot the moon.
  { deck: [...BY_SUIT.slice(3), ...BY_SUIT.slice(0, 3)], opening: PASSES, target: 26, length: 60 },
  // Somebody shoots it in the second hand.
  { seed: 'moon 32', players: peopleOf(3), length: 110 },
  ...[3, 4, 5].map((count) => ({ players: peopleOf(count), length: 230 })),
];

export const STARTS = { kartentreppe, blackjack, chess, hearts };
