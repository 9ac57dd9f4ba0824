import { describe, expect, test } from 'vitest';
import { descendantsOf, nameOf, pathOf, transitionsOf } from '../../machines/core/chart.ts';
import { Match } from '../../machines/core/match.ts';
import { models } from './models.ts';
import { apply, describePath, generatePaths } from './paths.ts';

const asSet = (texts) => new Set(texts.map((text) => text.replace(/[+#]$/, '')));

/** Walks a path with the rule book beside it, and returns the steps that the chart took. */
function walk(model, path) {
  const match = new Match(path.game);
  const [start, ...events] = [...path.lead, ...path.events];
  const steps = [...match.latestSteps, ...apply(match, start)];
  const book = new model.RuleBook(match.snapshot, start.setup);

  const compare = () => {
    const { game, snapshot, toMove } = match;
    const accepted = model.allMoves(snapshot).flatMap((text) => match.check(text).value ?? []);
    expect(
      { toMove, seen: game.observe(snapshot, 'omniscient') },
      describePath(path),
    ).toMatchObject(book.expected());
    expect(asSet(accepted.map((move) => game.formatMove(move))), describePath(path)).toEqual(
      asSet(book.legal()),
    );
  };
  compare();
  for (const event of events) {
    const taken = apply(match, event);
    book.apply(event, match.snapshot, taken);
    steps.push(...taken);
    compare();
  }
  return steps;
}

describe.each(models)('the paths generated from the %s chart', (id, model) => {
  test('follow the rule book at every step, and cover every state and transition', () => {
    const { machine } = model.game;
    const paths = generatePaths(model);
    const steps = paths.flatMap((path) => walk(model, path));

    const taken = new Set(steps.flatMap(({ transitions }) => transitions.map(nameOf)));
    // A history state is never active. It counts once a transition has gone through it.
    const targets = new Set(
      steps.flatMap(({ transitions }) => transitions.flatMap(({ target }) => target.map(pathOf))),
    );
    const isReached = (state) =>
      state.type === 'history'
        ? targets.has(pathOf(state))
        : steps.some(({ snapshot }) => snapshot.matches(pathOf(state)));
    const states = descendantsOf(machine.root);
    const transitions = transitionsOf(machine).map(nameOf);
    const missedStates = states.filter((state) => !isReached(state)).map(pathOf);
    const missedTransitions = transitions.filter((name) => !taken.has(name));

    console.info(
      `${id}: ${paths.length} paths cover ${states.length - missedStates.length} of ${states.length} states`,
      `and ${transitions.length - missedTransitions.length} of ${transitions.length} transitions`,
    );
    expect({ missedStates, missedTransitions }).toEqual({
      missedStates: [],
      missedTransitions: [],
    });
    expect(new Set(transitions).size).toBe(transitions.length);
  });
});
