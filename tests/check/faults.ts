import { assign, emit } from 'xstate';
import { parts } from './games.ts';

// Faults to plant in the small game.

export const isKing = ({ event }) => event.card?.[0] === 'K';
export const noting = (note) => ({ actions: { note } });
const observing = (more) => ({
  observe: (snapshot, viewer) => ({
    ...parts.observe(snapshot, viewer),
    ...more(snapshot.context),
  }),
});
export const offering = (moves) => ({
  candidates: (snapshot, seat) => [...parts.candidates(snapshot, seat), ...moves(snapshot.context)],
  on: { ask: { guard: 'isMover', target: 'counting', actions: 'passTurn' } },
});
export const failing = (isDue) => (args) => {
  if (isDue(args)) throw new Error('planted');
  return {};
};
let calls = 0;

// Each with what its message must say, and the fewest moves that show it.
export const FAULTS = [
  [
    'an action that throws',
    noting(assign(failing(isKing))),
    /The action note throws at “play K.” by seat 0 \(faults.ts:\d+\): planted/,
    0,
  ],
  [
    'a deal that throws',
    { actions: { deal: failing(() => true) } },
    /The action deal throws at the start/,
    0,
  ],
  [
    'a guard that throws',
    { guards: { allHavePlayed: (args) => failing(isKing)(args) && args.context.turns > 3 } },
    /The guard allHavePlayed throws/,
    0,
  ],
  [
    'an observation that throws',
    observing(failing(({ turns }) => turns === 2)),
    /observe threw an error: planted/,
    2,
  ],
  [
    'a circle of eventless transitions',
    { always: { guard: ({ context }) => context.turns === 2, target: 'counting' } },
    /endless loop of eventless transitions.*counting — else → turn/,
    1,
  ],
  [
    'no legal move',
    {
      candidates: (snapshot, seat) =>
        snapshot.context.turns === 3 ? [] : parts.candidates(snapshot, seat),
    },
    /seat \d has no legal move: candidates lists none/,
    3,
  ],
  [
    'nobody awaited',
    { awaited: ({ context }) => (context.turns === 1 ? [] : [context.mover]) },
    /awaited names no seat/,
    1,
  ],
  [
    'no end',
    { guards: { allHavePlayed: () => false, moverHoldsCard: () => false } },
    /does not end/,
    0,
  ],
  [
    'no end after a king',
    {
      guards: {
        allHavePlayed: ({ context }) => context.turns > 3 && !context.isStuck,
        moverHoldsCard: ({ context, event }) =>
          !context.isStuck &&
          context.hands[event.seat].includes(event.card) &&
          event.seat === context.mover,
      },
      ...noting(assign({ isStuck: isKing })),
      sample: undefined,
    },
    /does not end/,
    1,
  ],
  [
    'Math.random',
    noting(assign({ luck: () => Math.random() })),
    /replay gives another result.*context.luck/,
    1,
  ],
  [
    'a variable outside the context',
    noting(assign({ count: () => calls++ })),
    /replay gives another result.*context.count/,
    1,
  ],
  [
    'an action that changes a snapshot',
    { actions: { score: ({ context }) => context.scores[0]++ } },
    /earlier snapshot is changed.*context.scores\[0\] was 0 and is now 1/,
    1,
  ],
  [
    'an observation that changes one',
    observing(({ pile }) => void pile.push(pile.shift())),
    /earlier snapshot is changed.*context.pile/,
    1,
  ],
  [
    'a guard that takes any seat',
    { guards: { isMover: () => true } },
    /“pass” is listed for seat 0 only, but the chart takes it from seat 1/,
    0,
  ],
  [
    'two moves with one text',
    offering(() => [
      { type: 'ask', a: '1 2', b: '3' },
      { type: 'ask', a: '1', b: '2 3' },
    ]),
    /Two moves have the one text “ask 1 2 3”/,
    0,
  ],
  [
    'a Set in the context',
    noting(assign({ tally: () => [{ seen: new Set() }] })),
    /context.tally\[0\].seen is a Set/,
    1,
  ],
  [
    'NaN in an observation',
    observing(({ turns }) => ({ mean: [turns / turns] })),
    /observation.mean\[0\] is NaN, which is not JSON/,
    0,
  ],
  [
    'a generator in an observation',
    observing(({ random }) => ({ random })),
    /state of a generator.*at observation.random/,
    0,
  ],
  [
    'the seed in an observation',
    observing(({ seed }) => ({ title: `Deal ${seed}` })),
    /The seed.*at observation.title/,
    0,
  ],
  [
    'a hidden card in an observation',
    observing(({ pile, turns }) => ({ next: turns > 1 ? pile[0] : null })),
    /hidden text “..”.*at observation.next/,
    2,
  ],
  [
    'a hidden card in the log',
    {
      actions: {
        logDraw: emit(({ context }) => ({
          type: 'logged',
          entry: { type: 'drew', text: `draws ${context.hands[context.mover][2]}` },
        })),
      },
    },
    /hidden text “..” is in what seat 1 is sent.*at log\[1\].text/,
    1,
  ],
  [
    'a hidden card among the legal moves',
    offering(({ hands }) => [...hands[1], 'none'].map((card) => ({ type: 'ask', card }))),
    /hidden text “..” is in the legal moves that seat 0/,
    0,
  ],
  [
    'a broken invariant',
    noting(assign({ pile: (args) => args.context.pile.slice(Number(isKing(args))) })),
    /invariant noCardIsLost is broken after “play K.”/,
    1,
  ],
  [
    'an output without scores',
    { output: () => ({ winner: 0 }) },
    /output of its machine must be \{ scores \}/,
    2,
  ],
  [
    'a score that is no number',
    { output: ({ context }) => ({ scores: context.scores.map(() => NaN) }) },
    /output of its machine must be/,
    2,
  ],
  [
    'words that throw',
    { words: { entry: ({ card }) => failing(isKing)({ event: { card } }) } },
    /words.entry threw an error/,
    1,
  ],
  [
    'a seat that is none within a move',
    {
      always: { guard: ({ context }) => context.turns === 1, actions: 'passTurn' },
      awaited: ({ context }) => [context.turns === 1 ? -1 : context.mover],
    },
    /awaited must return a list of this table’s seats/,
    1,
  ],
  [
    'ranks that count from 0',
    { output: ({ context: { scores } }) => ({ scores, ranks: [...scores.keys()] }) },
    /ranks \[0,1.*no standing/,
    2,
  ],
  [
    'a sample that forgets',
    { sample: (known) => ({ ...parts.sample(known), scores: known.seen.scores.map(() => 0) }) },
    /Seat \d could tell a sample from the truth.*observation.scores\[0\] is 0 there/,
    1,
  ],
];
