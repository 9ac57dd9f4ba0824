import { DECK, defineGame, seedRandom, shuffle } from 'spieltisch';
import { assign, emit, setup } from 'xstate';

// A solitaire: say of five cards whether each is higher or lower than the one before.

const CARDS = 6;
const WAYS = ['higher', 'lower'];

const machine = setup({
  guards: {
    namesWay: ({ event }) => WAYS.includes(event.way),
    stockIsEmpty: ({ context }) => context.stock.length === 0,
  },
  actions: {
    deal: assign(({ event }) => {
      const [top, ...stock] = shuffle(DECK, seedRandom(event.seed))[0].slice(0, CARDS);
      return { top, stock };
    }),
    turnCard: assign(({ context, event }) => {
      const [top, ...stock] = context.stock;
      const way = DECK.indexOf(top) > DECK.indexOf(context.top) ? 'higher' : 'lower';
      return { top, stock, right: context.right + Number(way === event.way) };
    }),
    logCard: emit(({ context }) => ({
      type: 'logged',
      entry: { type: 'turned', card: context.top },
    })),
  },
}).createMachine({
  id: 'higher',
  context: { top: null, stock: [], right: 0 },
  output: ({ context }) => ({ scores: [context.right] }),
  initial: 'setup',
  states: {
    setup: { on: { start: { target: 'guessing', actions: 'deal' } } },
    guessing: {
      always: { guard: 'stockIsEmpty', target: 'over' },
      on: { guess: { guard: 'namesWay', actions: ['turnCard', 'logCard'] } },
    },
    over: { type: 'final' },
  },
});

export default defineGame({
  id: 'higher',
  players: { min: 1, max: 1 },
  machine,
  awaited: () => [0],
  candidates: () => WAYS.map((way) => ({ type: 'guess', way })),
  observe: ({ context: { top, stock, right } }) => ({ top, left: stock.length, right }),
});
