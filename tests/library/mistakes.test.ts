import { expect, test } from 'vitest';
import { assign, createMachine, emit } from 'xstate';
import { chess, createMatch, defineGame, resume } from '../../src/library/index.ts';
import nim from '../games/nim.js';
import { PAIR } from '../support/games.ts';

const { config, implementations } = nim.machine;
const chart = (change) => ({ machine: createMachine({ ...config, ...change }, implementations) });
const actions = (changed) => ({ machine: nim.machine.provide({ actions: changed }) });
const take = { ok: true, value: { type: 'take', count: 1 } };

function oops() {
  throw new Error('oops');
}

function playThrough(parts) {
  const game = defineGame({ ...nim, ...parts });
  const match = createMatch(game, { setup: { players: PAIR } });
  while (!match.over) {
    const [seat] = match.awaited;
    match.observe(seat);
    expect(match.standing.winner).toBeNull();
    expect(match.play(seat, match.legal(seat)[0])).toEqual({ ok: true });
  }
  return resume(match.toSave(), game).standing;
}

test('with no mistake, the first player takes the last of 15 sticks', () => {
  expect(playThrough({})).toEqual({ scores: [1, 0], ranks: [1, 2], winner: 0 });
});

test.each([
  ['id must be a word of small letters', { id: 'Nim' }],
  ['players must be { min, max }', { players: [2, 4] }],
  ['players must have a usual number from min to max', { players: { min: 2, max: 4, usual: 5 } }],
  ['measure has no part “result”', { measure: { result: oops } }],
  ['machine must be what XState’s createMachine returns', { machine: config }],
  ['machine must have no state with after or invoke', chart({ after: { 100: '.over' } })],
  ['each action that it names. Found: "shuffle"', chart({ entry: 'shuffle' })],
  ['awaited must be a function', { awaited: undefined }],
  ['it has no part “candidate”', { candidate: oops }],
  ['options.deck has no part “fixDeal”', { options: { deck: { default: '', fixDeal: true } } }],
  ['options.sticks must have a Standard Schema, or a default', { options: { sticks: 15 } }],
  ['options.mode.choices must be a list', { options: { mode: { default: 'a', choices: 'ab' } } }],
  ['moves must name events of its machine', { moves: { grab: { hostOnly: true } } }],
  ['moves.take must be an object', { moves: { take: 'public' } }],
  ['moves.take.madeFor must be one of givingUp', { moves: { take: { madeFor: 'resign' } } }],
  ['notation.parse must be a function', { notation: { format: String } }],
  ['words.de has no part “entries”', { words: { de: { entries: String } } }],
  ['advisor.advise must be a function', { advisor: {} }],
  ['awaited must return a list', { awaited: ({ context }) => context.mover }],
  ['this table’s seats, such as [0]. Found: [2]', { awaited: () => [2] }],
  ['candidates must return a list of moves', { candidates: () => ['take 1'] }],
  ['observe must return an object', { observe: async () => ({}) }],
  [
    '“taken” in the result of observe must be plain JSON',
    { observe: () => ({ taken: new Set() }) },
  ],
  ['the output of its machine must be { scores }', chart({ output: { winner: 0 } })],
  ['a number for each of the 2 seats', chart({ output: { scores: [1] } })],
  ['at the event “take”, threw an error: oops', actions({ take: assign(oops) })],
  [
    "what it logs must be { type: 'logged', entry }",
    actions({ logMove: emit({ type: 'logged' }) }),
  ],
  ['Infinite loop detected', chart({ states: { ...config.states, turn: { always: 'counting' } } })],
  ['in its first state, threw an error: oops', chart({ entry: assign(oops) })],
  ['standing threw an error: oops', { standing: oops }],
  ['checkSetup must return what is wrong as a text', { checkSetup: () => true }],
  [
    'notation.parse must return ok(move)',
    { notation: { parse: () => take.value, format: String } },
  ],
  ['notation.format must return a text', { notation: { parse: () => take, format() {} } }],
])('a mistake is named: %s', (message, parts) => {
  expect(() => playThrough(parts)).toThrow(
    expect.objectContaining({ name: 'GameFault', message: expect.stringContaining(message) }),
  );
});

test('a game with a changed machine runs that machine', () => {
  const machine = createMachine({
    initial: 'setup',
    states: { setup: { on: { start: 'over' } }, over: { type: 'final' } },
    output: { scores: [0, 1] },
  });
  const match = createMatch({ ...chess, machine }, { setup: { players: PAIR } });
  expect([match.over, match.standing.winner]).toEqual([true, 1]);
});
