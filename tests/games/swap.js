import { DECK, defineGame, seedRandom, shuffle } from 'spieltisch';
import { assign, emit, enqueueActions, setup } from 'xstate';

// All pass two of their four cards to the left at once. Then the highest card takes each trick.

const HAND = 4;

const leftOf = ({ hands }, seat) => (seat + 1) % hands.length;
const strengthOf = (card) => DECK.indexOf(card);
const pairsOf = (hand) =>
  hand.flatMap((card, at) => hand.slice(at + 1).map((next) => [card, next]));

const machine = setup({
  guards: {
    passesTwoOwnCards: ({ context: { hands, passed }, event: { seat, cards } }) =>
      passed[seat] === null &&
      new Set(cards).size === 2 &&
      cards.every((card) => hands[seat].includes(card)),
    allHavePassed: ({ context }) => !context.passed.includes(null),
    moverHoldsCard: ({ context: { hands, mover }, event: { seat, card } }) =>
      seat === mover && hands[seat].includes(card),
    trickIsFull: ({ context }) => context.trick.length === context.hands.length,
    noCardIsLeft: ({ context }) => context.hands.flat().length === 0,
  },
  actions: {
    deal: assign(({ event: { seed, setup: given } }) => {
      const [deck] = shuffle(DECK, seedRandom(seed));
      return {
        hands: given.players.map((_, seat) => deck.slice(seat * HAND, (seat + 1) * HAND)),
        passed: given.players.map(() => null),
        tricks: given.players.map(() => 0),
      };
    }),
    setAside: assign(({ context: { hands, passed }, event: { seat, cards } }) => ({
      hands: hands.with(
        seat,
        hands[seat].filter((card) => !cards.includes(card)),
      ),
      passed: passed.with(seat, cards),
    })),
    handOver: enqueueActions(({ context, enqueue }) => {
      const { hands, passed } = context;
      enqueue.assign({ hands: hands.map((hand, seat) => [...hand, ...passed.at(seat - 1)]) });
      for (const [seat, cards] of passed.entries()) {
        const entry = { type: 'passed', seat, cards };
        enqueue.emit({ type: 'logged', entry, to: [seat, leftOf(context, seat)] });
      }
    }),
    layDown: assign(({ context, event: { seat, card } }) => ({
      hands: context.hands.map((hand) => hand.filter((held) => held !== card)),
      trick: [...context.trick, { seat, card }],
      mover: leftOf(context, seat),
    })),
    logMove: emit(({ event }) => ({ type: 'logged', entry: event })),
    takeTrick: assign(({ context: { trick, tricks } }) => {
      const [{ seat }] = trick.toSorted((a, b) => strengthOf(b.card) - strengthOf(a.card));
      return { trick: [], tricks: tricks.with(seat, tricks[seat] + 1), mover: seat };
    }),
  },
}).createMachine({
  id: 'swap',
  context: { hands: [], passed: [], trick: [], tricks: [], mover: 0 },
  output: ({ context }) => ({ scores: context.tricks }),
  initial: 'setup',
  states: {
    setup: { on: { start: { target: 'passing', actions: 'deal' } } },
    passing: {
      always: { guard: 'allHavePassed', target: 'playing', actions: 'handOver' },
      on: { pass: { guard: 'passesTwoOwnCards', actions: 'setAside' } },
    },
    playing: {
      always: [
        { guard: 'trickIsFull', actions: 'takeTrick' },
        { guard: 'noCardIsLeft', target: 'over' },
      ],
      on: { play: { guard: 'moverHoldsCard', actions: ['layDown', 'logMove'] } },
    },
    over: { type: 'final' },
  },
});

export default defineGame({
  id: 'swap',
  players: { min: 2, max: 4 },
  machine,
  awaited: ({ value, context: { passed, mover } }) =>
    value === 'passing' ? [...passed.keys()].filter((seat) => passed[seat] === null) : [mover],
  candidates: ({ value, context: { hands } }, seat) =>
    value === 'passing'
      ? pairsOf(hands[seat]).map((cards) => ({ type: 'pass', cards }))
      : hands[seat].map((card) => ({ type: 'play', card })),
  observe: ({ context: { hands, trick, tricks } }, viewer) => ({
    trick,
    tricks,
    ...(typeof viewer === 'number' && { hand: hands[viewer] }),
    ...(viewer === 'omniscient' && { hands }),
  }),
});
