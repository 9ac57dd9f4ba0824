import { walk } from '../../machines/check/path.ts';
import { generateTests } from '../../machines/check/tests.ts';
import { loadPart } from '../../machines/core/game.ts';
import { atOneScreen } from '../../src/cli/conform/steps.ts';
import { TestMatch } from '../support/match.ts';

// The generated tests of a game, as far as the buttons of one screen can make them.

/** Only here can a player act while the screen is another's. */
const OUT_OF_TURN = ['chess'];
/** The chips make a few of all the bets that a model tries. */
const isTapped = ({ type }) => type !== 'bet';

export async function pathsOf(game) {
  const model = (await loadPart(game.model)) ?? {};
  const tries = (snapshot, seat) => model.tries?.(snapshot, seat).filter(isTapped) ?? [];
  const mayAct = (snapshot, seat) =>
    OUT_OF_TURN.includes(game.id) || seat === game.awaited(snapshot)[0];
  const inTurn = (list) => (snapshot, seat) => (mayAct(snapshot, seat) ? list(snapshot, seat) : []);
  const setup = atOneScreen(game, model).setup;
  const tests = generateTests(
    { ...game, candidates: inTurn(game.candidates) },
    { setup, tries: inTurn(tries) },
  );
  return [...tests].flatMap((test) => (test ? { ...test, game } : []));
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
