import { defineGame, seedRandom, shuffle } from 'spieltisch';
import { enqueueActions, setup } from 'xstate';

// Sealed bids, all at once. The one highest bid buys the lot, and the least debt wins.
// Bids and passwords are texts that occur nowhere else, so that a test can search for them.

export const BIDS = [71_117, 72_227, 73_337, 74_447];
export const PASSWORDS = ['aardvark', 'bilberry', 'cormorant', 'dulcimer', 'eglantine'];
const LOTS = [70_000, 72_000, 74_000, 76_000, 78_000];

const listOfLots = {
  '~standard': {
    vendor: 'auction',
    validate: (value) =>
      Array.isArray(value) && value.length === LOTS.length && value.every(Number.isInteger)
        ? { value }
        : { issues: [{ message: 'It must be five whole numbers.' }] },
  },
};

function buyerOf({ bids }) {
  const highest = Math.max(...bids);
  return bids.indexOf(highest) === bids.lastIndexOf(highest) ? bids.indexOf(highest) : null;
}

const machine = setup({
  guards: {
    hasYetToBid: ({ context, event }) =>
      context.bids[event.seat] === null && BIDS.includes(event.amount),
    allHaveBid: ({ context }) => !context.bids.includes(null),
    noLotIsLeft: ({ context }) => context.lots.length === 0,
  },
  actions: {
    open: enqueueActions(({ event: { seed, setup: given }, enqueue }) => {
      const lots = given.lots ?? shuffle(LOTS, seedRandom(seed))[0];
      enqueue.assign({
        lots: lots.slice(0, given.rounds),
        bids: given.players.map(() => null),
        debts: given.players.map(() => 0),
      });
      for (const seat of given.players.keys()) {
        const entry = { type: 'admitted', seat, password: PASSWORDS[seat] };
        enqueue.emit({ type: 'logged', entry, to: [seat] });
      }
    }),
    seal: enqueueActions(({ context, event: { seat, amount }, enqueue }) => {
      enqueue.assign({ bids: context.bids.with(seat, amount) });
      enqueue.emit({ type: 'logged', entry: { type: 'sealed', seat } });
      enqueue.emit({ type: 'logged', entry: { type: 'receipt', seat, amount }, to: [seat] });
    }),
    sell: enqueueActions(({ context, enqueue }) => {
      const { lots, bids, debts } = context;
      const seat = buyerOf(context);
      enqueue.assign({
        lots: lots.slice(1),
        bids: bids.map(() => null),
        debts: seat === null ? debts : debts.with(seat, debts[seat] + bids[seat] - lots[0]),
      });
      const entry = seat === null ? { type: 'unsold' } : { type: 'bought', seat };
      enqueue.emit({ type: 'logged', entry: { ...entry, lot: lots[0] } });
    }),
  },
}).createMachine({
  id: 'auction',
  context: { lots: [], bids: [], debts: [] },
  output: ({ context: { debts } }) => ({
    scores: debts,
    ranks: debts.map((debt) => 1 + debts.filter((other) => other < debt).length),
  }),
  initial: 'setup',
  states: {
    setup: { on: { start: { target: 'bidding', actions: 'open' } } },
    bidding: { on: { bid: { guard: 'hasYetToBid', target: 'counting', actions: 'seal' } } },
    counting: {
      always: [{ guard: 'allHaveBid', target: 'selling', actions: 'sell' }, { target: 'bidding' }],
    },
    selling: { always: [{ guard: 'noLotIsLeft', target: 'over' }, { target: 'bidding' }] },
    over: { type: 'final' },
  },
});

export default defineGame({
  id: 'auction',
  players: { min: 3, max: 5 },
  options: {
    rounds: { default: 3, min: 1, max: LOTS.length },
    lots: { schema: listOfLots, fixesDeal: true },
  },
  machine,
  awaited: ({ context: { bids } }) => [...bids.keys()].filter((seat) => bids[seat] === null),
  candidates: () => BIDS.map((amount) => ({ type: 'bid', amount })),
  observe: ({ context: { lots, bids, debts } }, viewer) => ({
    lot: lots[0] ?? null,
    hasBid: bids.map((bid) => bid !== null),
    ...(typeof viewer === 'number' && { bid: bids[viewer], debt: debts[viewer] }),
    ...(viewer === 'omniscient' && { bids, debts }),
  }),
});
