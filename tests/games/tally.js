import { defineGame } from 'spieltisch';
import { assign, setup } from 'xstate';

// A count to twenty with one move of each policy, one that is made out of turn, and faults to order.

const GOAL = 20;

const machine = setup({
  guards: {
    isMover: ({ context, event }) => event.seat === context.mover,
    addsUpToFive: ({ context, event }) =>
      event.seat === context.mover && event.count >= 1 && event.count <= 5,
    isOdd: ({ event }) => event.number % 2 === 1,
    goalIsReached: ({ context }) => context.sum >= GOAL,
  },
  actions: {
    seatPlayers: assign(({ event }) => ({ seats: event.setup.players.length })),
    add: assign(({ context, event }) => ({ sum: context.sum + event.count })),
    passTurn: assign(({ context }) => ({ mover: (context.mover + 1) % context.seats })),
    reset: assign({ sum: 0 }),
    blind: assign(({ event }) => ({ blinded: event.viewer })),
    explode: () => {
      throw new Error('the hidden card is QS');
    },
  },
}).createMachine({
  id: 'tally',
  context: { sum: 0, mover: 0, seats: 0, blinded: null },
  output: ({ context: { seats, mover } }) => ({ scores: Array(seats).fill(0).with(mover, 1) }),
  initial: 'setup',
  states: {
    setup: { on: { start: { target: 'turn', actions: 'seatPlayers' } } },
    turn: {
      always: { guard: 'goalIsReached', target: 'over' },
      on: {
        add: { guard: 'addsUpToFive', actions: ['add', 'passTurn'] },
        skip: { guard: 'isMover', actions: 'passTurn' },
        think: [{ guard: 'isOdd', target: 'turn' }, { target: 'turn' }],
        heckle: { target: 'turn' },
        reset: { actions: 'reset' },
        wipe: { actions: 'reset' },
        explode: { actions: 'explode' },
        blind: { actions: 'blind' },
      },
    },
    over: { type: 'final' },
  },
});

export default defineGame({
  id: 'tally',
  players: { min: 2, max: 4, options: { luck: { default: 0, fixesDeal: true } } },
  machine,
  moves: {
    add: { public: true, unlisted: true },
    skip: { hostOnly: true, madeFor: 'slowPlayer' },
    heckle: { rateLimited: true },
    reset: { needsConsent: true },
    wipe: { hostOnly: true },
  },
  awaited: ({ context }) => [context.mover],
  candidates: () => [
    { type: 'add', count: 1 },
    ...[1, 2].map((number) => ({ type: 'think', number })),
    ...['heckle', 'reset', 'wipe', 'explode'].map((type) => ({ type })),
    ...['nobody', 'all'].map((viewer) => ({ type: 'blind', viewer })),
  ],
  observe: ({ context: { sum, blinded } }, viewer) => {
    if (blinded === viewer || blinded === 'all') throw new Error('the hidden card is QS');
    return { sum };
  },
  rematch: (before) => ({ players: before.players.toReversed().map((player) => ({ ...player })) }),
});
