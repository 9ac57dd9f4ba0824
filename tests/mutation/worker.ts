import { compileFunction } from 'node:vm';
import * as chess from 'chess.js';
import * as valibot from 'valibot';
import * as xstate from 'xstate';
import * as core from '../../src/library/core.ts';
import { followRuleBook, passCheck } from '../model/generated.ts';

// Runs one of the generated tests on a game's text, and answers with its complaint or with null.
// The tests and the packages stay loaded, so a fault costs little more than the games that find it.

const PACKAGES = { 'chess.js': chess, valibot, xstate, 'spieltisch/core': { ...core } };

function gameIn(code) {
  const exports = {};
  compileFunction(code, ['require', 'exports'])((name) => PACKAGES[name], exports);
  return { ...exports.game, model: exports.model };
}

/** `check` would go on to look for more faults, and shrink them. */
function stopAtFirst({ faults }) {
  if (faults > 0) throw new Error('check has found a fault');
}

const TESTS = {
  check: (game) => passCheck(game, stopAtFirst),
  async ruleBook(game) {
    const { book } = await import(`../model/${game.id}.book.ts`);
    followRuleBook(game, book);
  },
};

async function answer({ test, code }) {
  try {
    await TESTS[test](gameIn(code));
    process.send({ complaint: null });
  } catch (error) {
    process.send({ complaint: `${error} ${error.cause ?? ''}` });
  }
}

process.on('message', (request) => void answer(request));
