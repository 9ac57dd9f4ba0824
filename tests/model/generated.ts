import assert from 'node:assert/strict';
import { diceFor } from '../../machines/check/dice.ts';
import { Explorer } from '../../machines/check/explore.ts';
import { peopleOf } from '../../machines/check/setups.ts';
import { awaitedOf } from '../../machines/core/moment.ts';
import { check } from '../../src/library/check.ts';
import { STARTS } from './starts.ts';
import { walk } from './walk.ts';

// The generated tests of a game that has its model in it. Vitest calls these with the game as it
// is, and `npm run mutate` with each planted fault.

const SEED = 'generated';
/** The games that `check` plays, those of the explorer beside the rule book, and the most events of each. */
const BUDGETS = {
  kartentreppe: { checked: 12, explored: 70, limit: 150 },
  blackjack: { checked: 20, explored: 20, limit: 40 },
  chess: { checked: 12, explored: 16, limit: 40 },
  hearts: { checked: 2, explored: 4, limit: 60 },
};
const GIVING_UP = ['resign', 'flag', 'accept', 'claim', 'quit'];
const ASIDES = ['leave', 'offer'];
/** So often a move may be one of those, out of turn, unlisted or a gesture. */
const ASIDE_SHARE = 0.15;

/** Plays what it can of an opening, then at random, and gives up only after `length` events. */
function lasting({ opening = [], length }, dice) {
  const script = [...opening];
  let made = 0;
  return (position) => {
    const givesUp = made++ >= length;
    const all = () => [...position.legal, ...position.unlisted];
    for (let wish = script.shift(); wish; wish = script.shift()) {
      const wished = all().filter(({ type, text, seat }) =>
        [type, text, `${text} seat ${seat}`].includes(wish),
      );
      if (wished.length > 0) return dice.pick(wished);
    }
    const isWanted = ({ type }) => GIVING_UP.includes(type) === givesUp;
    const awaited = awaitedOf(position.match);
    const usual = position.legal.filter(
      (move) => isWanted(move) && awaited.includes(move.seat) && !ASIDES.includes(move.type),
    );
    if (usual.length > 0 && (givesUp || !dice.chance(ASIDE_SHARE))) return dice.pick(usual);
    const any = all();
    return dice.pick(any.some(isWanted) ? any.filter(isWanted) : any);
  };
}

function* plansFor(game, explorer) {
  const { id, model, players } = game;
  for (const [number, start] of STARTS[id](diceFor(SEED).pick).entries()) {
    const { opening, length, seed = `${SEED} ${number}`, ...options } = start;
    const setup = { players: peopleOf(players.usual ?? players.min), ...options };
    const style = lasting({ opening, length }, diceFor(`moves ${seed}`));
    yield { game, model, seed, setup, events: [], style, limit: length + 2 * setup.players.length };
  }
  const { explored, limit } = BUDGETS[id];
  for (let number = 0; number < explored; number++) yield { ...explorer.nextPlan(), limit };
}

/** Returns what the games have covered. */
export function followRuleBook(game, { RuleBook }) {
  const explorer = new Explorer(game, game.model, SEED);
  for (const plan of plansFor(game, explorer)) walk(plan, explorer.explore(plan), RuleBook);
  return explorer.coverage.shares;
}

export async function passCheck(game, onProgress) {
  const { faults } = await check(game, { seed: SEED, games: BUDGETS[game.id].checked, onProgress });
  assert.deepEqual(faults, []);
}
