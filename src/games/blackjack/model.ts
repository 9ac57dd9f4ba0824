import { playerWords, type Model, type Scenario } from 'spieltisch/core';
import { toTenths } from '../../../machines/blackjack/chips.ts';
import { MAX_PLAYERS, type TableRules } from '../../../machines/blackjack/setup.ts';
import type { Blackjack } from '../../../machines/blackjack/types.ts';

const BET = 5;
/** The guards tell one card from two, and two from more. */
const SEVERAL = 3;

interface Options extends Partial<TableRules> {
  readonly chips?: readonly number[];
  readonly online?: boolean;
}

const NAMES = playerWords.en.defaultNames;

/** One round with one size of bet. `cards` begin with the deal. */
function table(
  en: string,
  de: string,
  cards: string,
  { chips = [100], online, ...rules }: Options = {},
): Scenario<Blackjack> {
  const players = chips.map((amount, seat) => ({ name: NAMES[seat], chips: amount }));
  return {
    name: { en, de },
    setup: { players, rules, cards: cards.match(/\w+/g) ?? [], online },
    allows: (event, { context }) =>
      context.round === 1 &&
      (event.type !== 'bet' || event.chips === BET) &&
      !(online && ['hit', 'double', 'split', 'insure'].includes(event.type)),
  };
}

const EVERY_SEAT = Array.from({ length: MAX_PLAYERS });

/** With this seed, six players split and hit until the shoe is empty just as the seventh has to decide. */
const EMPTY_SHOE: Scenario<Blackjack> = {
  ...table(
    'an empty shoe',
    'ein leerer Schlitten',
    '7D 8D 9D TD JD KD 4D 2S 7H 8H 9H TH 6H 5H 3H 2C',
    { chips: EVERY_SEAT.map(() => 5000) },
  ),
  seed: 'shoe 33',
  moves: [
    ...EVERY_SEAT.map(() => `bet ${BET}`),
    ...'split hit hit split hit hit split hit hit hit hit hit split split'.split(' '),
    ...'hit hit hit hit hit split split split hit hit hit hit hit hit'.split(' '),
  ],
};

const STOOD_ROUND = [
  ...EVERY_SEAT.map(() => `bet ${BET}`),
  ...EVERY_SEAT.map(() => 'stand'),
  'again',
];

/** With this seed, the third round begins before the cut card and with too few cards for its deal. */
const SHORT_DEAL: Scenario<Blackjack> = {
  ...table('a shoe that ends in the deal', 'ein Schlitten, der beim Geben endet', '', {
    chips: EVERY_SEAT.map(() => 100),
    penetration: 0.9,
  }),
  seed: 'deal 199',
  moves: [...STOOD_ROUND, ...STOOD_ROUND, ...EVERY_SEAT.slice(1).map(() => `bet ${BET}`)],
  allows: (event) => event.type === 'bet' && event.chips === BET,
};

const model: Model<Blackjack> = {
  starts: [
    table('a pair of eights', 'ein Paar Achten', '8D 6C 8H TC 8S 3D 2S KD 9S 4S', {
      maxHands: 3,
      surrender: true,
    }),
    table('no double after a split', 'kein Verdoppeln nach dem Teilen', 'KD TC QH 7C 5S AS', {
      doubleAfterSplit: false,
      maxHands: 2,
    }),
    table('a pair of aces', 'ein Paar Asse', 'AD 6C AH AC AS KS 4D', { dealerHitsSoft17: true }),
    table('a soft 17 that stands', 'eine Soft 17, die hält', '9D 6C 9H AC 3S', { chips: [5] }),
    table('insurance that pays', 'eine Versicherung, die zahlt', 'AD 9H AC KD 9S KC', {
      chips: [7.5, 7],
      insurance: true,
    }),
    table('insurance that does not', 'eine, die nicht zahlt', 'AD TH AC KD 9S 8C', {
      chips: [20, 20],
      insurance: true,
      blackjackPays: '6:5',
    }),
    table('the last chips', 'die letzten Chips', 'TD TC 7H 9C', { chips: [5] }),
    table('a blackjack', 'ein Blackjack', 'AD 5C KD 9C'),
    table('across devices', 'auf mehreren Geräten', 'TD 9H AC 8D 9S 8C', {
      chips: [20, 20],
      insurance: true,
      online: true,
    }),
    table('no hole card', 'keine verdeckte Karte', '5D AC 5H KD KC', {
      holeCard: false,
      insurance: true,
      doubleOn: '10-11',
    }),
    table(
      'a blackjack that needs no second card',
      'ein Blackjack ohne zweite Karte der Bank',
      'AD 5C KD',
      { holeCard: false },
    ),
    table('a cut card', 'eine Stoppkarte', 'AD 6C 8H TC 2S 9S', {
      penetration: 0.25,
      doubleOn: '9-11',
    }),
    SHORT_DEAL,
    EMPTY_SHOE,
  ],
  unlisted: (snapshot) => [
    ...(snapshot.context.isOpenTable ? ([{ type: 'leave' }, { type: 'sitout' }] as const) : []),
    ...(snapshot.matches({ round: 'betting' }) ? ([{ type: 'quit' }] as const) : []),
  ],
  key({ context }) {
    const { places, round, seat, hand, isRefilled, isOpenTable } = context;
    const { hands = [], chips = 0 } = places[seat] ?? {};
    const results = places.flatMap((place) => place.hands.map(({ result }) => result?.outcome));
    const attendance = places.map((place) => [
      place.hasLeft,
      place.isSittingOut,
      place.playsOn,
      place.hands.length,
    ]);
    return [
      [round, seat, hand, hands.length],
      Math.min(hands[hand]?.cards.length ?? 0, SEVERAL),
      chips >= toTenths(BET),
      places.map(({ insurance }) => Boolean(insurance)),
      results.at(-1),
      isRefilled,
      isOpenTable && attendance,
    ];
  },
};

export default model;
