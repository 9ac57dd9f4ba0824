import { assign, emit, setup } from 'xstate';
import { DECK, defineGame, seedRandom, shuffle } from '../../src/library/index.ts';

// A small card game with hidden hands, and a way to plant a fault in any part of it.
// Each plays a card and draws one, or passes. After three rounds the most pips win.

const pipsOf = (card) => 1 + 'A23456789TJQK'.indexOf(card[0]);

const guards = {
  moverHoldsCard: ({ context, event }) =>
    event.seat === context.mover && context.hands[context.mover].includes(event.card),
  isMover: ({ context, event }) => event.seat === context.mover,
  allHavePlayed: ({ context }) => context.turns >= context.rounds * context.hands.length,
};

const actions = {
  deal: assign(
    ({
      event: {
        seed,
        setup: { players, rounds },
      },
    }) => {
      const [pile, random] = shuffle(DECK, seedRandom(seed));
      const hands = players.map(() => pile.splice(0, 3));
      return { hands, pile, seed, random, rounds, scores: players.map(() => 0) };
    },
  ),
  score: assign(({ context: { scores, mover }, event }) => ({
    scores: scores.with(mover, scores[mover] + pipsOf(event.card)),
  })),
  replaceCard: assign(({ context: { hands, mover, pile, played }, event }) => ({
    hands: hands.with(mover, [...hands[mover].filter((card) => card !== event.card), pile[0]]),
    pile: pile.slice(1),
    played: [...played, event.card],
  })),
  logPlay: emit(({ event }) => ({ type: 'logged', entry: event })),
  logDraw: emit(({ context: { hands, mover } }) => ({
    type: 'logged',
    entry: { type: 'drew', card: hands[mover].at(-1) },
    to: [mover],
  })),
  passTurn: assign(({ context: { mover, hands, turns } }) => ({
    mover: (mover + 1) % hands.length,
    turns: turns + 1,
  })),
  note: () => {},
};

export const parts = {
  awaited: ({ context }) => [context.mover],
  candidates: ({ context }, seat) =>
    seat === context.mover
      ? [{ type: 'pass' }, ...context.hands[seat].map((card) => ({ type: 'play', card }))]
      : [],
  observe: ({ context: { hands, scores, mover, turns, rounds, played } }, viewer) => ({
    hand: hands[viewer] ?? [],
    scores,
    mover,
    turns,
    rounds,
    played,
  }),
  hidden: ({ context }, viewer) => [
    ...context.pile,
    ...context.hands.filter((_, seat) => seat !== viewer).flat(),
  ],
  invariants: {
    noCardIsLost: ({ context: { hands, pile, played } }) =>
      new Set([...hands.flat(), ...pile, ...played]).size === DECK.length,
  },
  sample({ seen: { hand, ...open }, seat, seed }) {
    const unseen = DECK.filter((card) => !hand.includes(card) && !open.played.includes(card));
    const [pile, random] = shuffle(unseen, seedRandom(seed));
    const hands = open.scores.map((_, other) => (other === seat ? hand : pile.splice(0, 3)));
    return { ...open, hands, pile, random };
  },
};

/** `on` and `always` add transitions to a turn. */
export function pips({ guards: ownGuards, actions: ownActions, output, on, always, ...own } = {}) {
  const machine = setup({
    guards: { ...guards, ...ownGuards },
    actions: { ...actions, ...ownActions },
  }).createMachine({
    context: { hands: [], pile: [], played: [], scores: [], mover: 0, turns: 0 },
    output: output ?? (({ context }) => ({ scores: context.scores })),
    initial: 'setup',
    states: {
      setup: { on: { start: { target: 'turn', actions: 'deal' } } },
      turn: {
        always,
        on: {
          play: {
            guard: 'moverHoldsCard',
            target: 'counting',
            actions: ['score', 'replaceCard', 'logPlay', 'logDraw', 'note', 'passTurn'],
          },
          pass: { guard: 'isMover', target: 'counting', actions: 'passTurn' },
          ...on,
        },
      },
      counting: { always: [{ guard: 'allHavePlayed', target: 'over' }, { target: 'turn' }] },
      over: { type: 'final' },
    },
  });
  const options = { rounds: { default: 3, min: 1, max: 5 } };
  return defineGame({
    id: 'pips',
    players: { min: 2, max: 4 },
    options,
    machine,
    ...parts,
    ...own,
  });
}
