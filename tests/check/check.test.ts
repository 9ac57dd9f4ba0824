import { describe, expect, test } from 'vitest';
import { assign, emit } from 'xstate';
import { resume } from '../../machines/core/resume.ts';
import { check } from '../../src/library/check.ts';
import { AUTHORS_GAMES } from '../support/authors.ts';
import { parts, pips } from './games.ts';

const GAMES = 30;
const isKing = ({ event }) => event.card?.[0] === 'K';
const noting = (note) => ({ actions: { note } });
const observing = (more) => ({
  observe: (snapshot, viewer) => ({
    ...parts.observe(snapshot, viewer),
    ...more(snapshot.context),
  }),
});
const offering = (moves) => ({
  candidates: (snapshot, seat) => [...parts.candidates(snapshot, seat), ...moves(snapshot.context)],
  on: { ask: { guard: 'isMover', target: 'counting', actions: 'passTurn' } },
});
const failing = (isDue) => (args) => {
  if (isDue(args)) throw new Error('planted');
  return {};
};
let calls = 0;

// Each with what its message must say, and the fewest moves that show it.
const FAULTS = [
  [
    'an action that throws',
    noting(assign(failing(isKing))),
    /The action note throws at “play K.” by seat 0 \(check.test.ts:\d+\): planted/,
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
    { actions: { score: ({ context }) => void context.scores[0]++ } },
    /earlier snapshot is changed.*context.scores\[0\] was 0 and is now 1/,
    1,
  ],
  [
    'an observation that changes one',
    observing(({ pile }) => void pile.sort()),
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
    observing(({ turns }) => ({ mean: [0 / turns] })),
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
    offering(({ hands }) => hands[1].map((card) => ({ type: 'ask', card }))),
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

test.each(FAULTS)('finds %s', async (_, planted, message, fewest) => {
  const game = pips(planted);
  const { ok, faults } = await check(game, { games: GAMES });
  const { save } =
    faults.find((fault) => message.test(fault.message)) ?? expect.fail(JSON.stringify(faults));
  expect(ok).toBe(false);
  expect(save.moves).toHaveLength(fewest);
  expect(save.moves.length === 0 || resume(game, save).ok).toBe(true);
});

test('names the move that throws, which the save leaves out', async () => {
  const game = pips(noting(assign(failing(isKing))));
  const [{ save }] = (await check(game, { games: GAMES })).faults;
  expect(() => resume(game, { ...save, moves: [save.fault.move] })).toThrow('planted');
});

test('outlasts a game that never returns', async () => {
  const spin = ({ context }) => {
    for (const isStuck = context.turns === 2; isStuck;);
    return [context.mover];
  };
  const { faults } = await check(pips({ awaited: spin }));
  expect(faults).toMatchObject([{ message: expect.stringMatching(/^Awaited does not return/) }]);
  expect(faults[0].save.moves).toHaveLength(2);
});

// The first move is one of four, and its card one of two in 52: one game in 104.
test.each(['a', 'b'])('finds a fault of one game in a hundred, with the seed %s', async (seed) => {
  const isDue = ({ context, event }) =>
    context.turns === 0 && event.card === context.hands[0].at(-1);
  const score = assign(failing((args) => isDue(args) && /^7[HS]/.test(args.event.card)));
  const game = pips({ actions: { score }, hidden: undefined, sample: undefined });
  expect((await check(game, { seed })).faults).toHaveLength(1);
});

test('finds a fault that only one number of players and one option have', async () => {
  const isDue = ({ context }) => context.hands.length === 3 && context.rounds === 5;
  const { faults } = await check(pips(noting(assign(failing(isDue)))), { games: 200 });
  expect(faults[0].save.setup).toMatchObject({ players: { length: 3 }, rounds: 5 });
});

describe('coverage', () => {
  // Random play would need 8 ** 6 games.
  test('is steered to a guard that only six right moves in a row get past', async () => {
    const CODE = [3, 1, 4, 1, 5, 7];
    const game = pips({
      candidates: () => [...Array(8).keys()].map((digit) => ({ type: 'dial', digit })),
      guards: {
        isOpen: ({ context }) => context.right === CODE.length,
        isSpent: ({ context }) => context.dialled >= CODE.length,
      },
      actions: {
        dial: assign(({ context: { right = 0, dialled = 0 }, event }) => ({
          right: right + Number(right === dialled && event.digit === CODE[right]),
          dialled: dialled + 1,
        })),
      },
      on: { dial: { guard: 'isMover', actions: 'dial' } },
      always: [
        { guard: 'isOpen', target: 'over' },
        { guard: 'isSpent', target: 'over' },
      ],
      hidden: undefined,
      sample: undefined,
    });
    const { transitions } = await check(game, { games: 600 });
    expect(transitions.missed.filter((name) => name.includes('isOpen'))).toEqual([]);
  });

  test('names what no game reaches, which is no fault', async () => {
    const game = pips({
      guards: { never: () => false },
      always: { guard: 'never', target: 'over' },
    });
    expect(await check(game, { games: GAMES })).toMatchObject({
      ok: true,
      faults: [],
      transitions: { reached: 5, total: 6, missed: ['turn — [never] → over'] },
      guards: { missed: ['never says yes (turn, always)'] },
    });
  });

  test('is the same for the same seed', async () => {
    const game = pips(noting(assign(failing(isKing))));
    const [one, again, other] = await Promise.all(
      ['x', 'x', 'y'].map((seed) => check(game, { seed, games: GAMES })),
    );
    expect(again).toEqual(one);
    expect(other.faults[0].save.seed).not.toBe(one.faults[0].save.seed);
  });
});

test('a list of all guesses gives nothing away', async () => {
  const guesses = () => ['AS', 'KS', 'QS', 'joker'].map((card) => ({ type: 'ask', card }));
  expect((await check(pips(offering(guesses)), { games: GAMES })).faults).toEqual([]);
});

test.each(AUTHORS_GAMES)('$id passes', async (game) => {
  const { faults, transitions } = await check(game, { games: GAMES });
  expect([faults, transitions.missed]).toEqual([[], []]);
});
