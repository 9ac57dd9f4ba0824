import { walk } from '../../machines/check/path.ts';
import { generateTests } from '../../machines/check/tests.ts';
import { nameOf, transitionsOf } from '../../machines/core/chart.ts';
import { loadPart } from '../../machines/core/game.ts';
import { atOneScreen } from '../../src/cli/conform/steps.ts';
import { TestMatch } from '../support/match.ts';

// The generated tests of a game, as far as the buttons of one screen can make them.

/** Only here can a player act while the screen is another's. */
const OUT_OF_TURN = ['chess'];
/** The chips make a few of all the bets that a model tries. */
const isTapped = ({ type }) => type !== 'bet';

/** By then the search has been everywhere, and would only look for what no button reaches. */
const SEARCHED_MOVES = 3000;

/** The search's own way to this draw is a claim with a move, which has no button there. */
const OPENINGS = {
  chess: [{ setup: { fen: '7k/8/6K1/8/8/8/8/R7 w - - 100 80' }, moves: ['claim'] }],
};

export async function pathsOf(game) {
  const model = (await loadPart(game.model)) ?? {};
  const tries = (snapshot, seat) => model.tries?.(snapshot, seat).filter(isTapped) ?? [];
  const mayAct = (snapshot, seat) =>
    OUT_OF_TURN.includes(game.id) || seat === game.awaited(snapshot)[0];
  const inTurn = (list) => (snapshot, seat) => (mayAct(snapshot, seat) ? list(snapshot, seat) : []);
  const { setup } = atOneScreen(game, model);
  const openings = [...(OPENINGS[game.id] ?? []), ...(model.openings ?? [])];
  const tests = generateTests(
    { ...game, candidates: inTurn(game.candidates) },
    { setup, openings, tries: inTurn(tries) },
  );
  const paths = [];
  let moves = 0;
  for (const test of tests) {
    if (test) paths.push({ ...test, game });
    else if (++moves > SEARCHED_MOVES) break;
  }
  return paths;
}

/** The names of the chart's transitions that none of the paths takes. */
export function missedBy(paths) {
  const reached = new Set(paths.flatMap((path) => path.reached));
  const names = transitionsOf(paths[0].game.machine).map(nameOf);
  return names.filter((name) => !reached.has(name));
}

/** The match at which a path's lead-up ends. */
export function matchAt(path) {
  return new TestMatch(walk({ ...path, events: path.events.slice(0, path.leadUp) }).at(-1));
}

/** Makes a move as its seat, or a gesture. */
export function apply(match, event) {
  if (event.text === undefined) match.gesture(event);
  else match.play(event.text, event.seat);
}

/** Few paths that together reach all that any path reaches. */
export function coveringSet(paths) {
  const open = new Set(paths.flatMap(({ reached }) => reached));
  const gain = ({ reached }) => new Set(reached.filter((name) => open.has(name))).size;
  const chosen = [];
  while (open.size > 0) {
    const path = paths.reduce((most, other) => (gain(other) > gain(most) ? other : most));
    for (const name of path.reached) open.delete(name);
    chosen.push(path);
  }
  return chosen;
}

export function describePath({ seed, events, leadUp }) {
  const shown = events.slice(leadUp).map(({ text, type }) => text ?? type);
  return `${seed} after ${leadUp}: ${shown.join(', ')}`;
}
