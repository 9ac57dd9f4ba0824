import { nameOf } from '../../machines/core/chart.ts';
import { openingOf, pathsFrom } from '../../machines/core/paths.ts';
import { TestMatch } from '../support/match.ts';

/** The match that a path begins with: after its start's moves, or at that place among them. */
export function matchAt(path, place = -1) {
  return new TestMatch(openingOf(path).at(place));
}

export function generatePaths(model) {
  return model.starts.flatMap((start) => pathsFrom(model.game, model, start));
}

/** Makes a move as its seat, or a gesture, and returns its steps. */
export function apply(match, event) {
  if (event.text === undefined) match.gesture(event);
  else match.play(event.text, event.seat);
  return match.latestSteps;
}

function transitionsOn(path) {
  const match = matchAt(path);
  const steps = [...match.latestSteps, ...path.events.flatMap((event) => apply(match, event))];
  return new Set(steps.flatMap(({ transitions }) => transitions.map(nameOf)));
}

/** Few paths that together take every transition that any path takes. */
export function coveringSet(paths) {
  const taken = new Map(paths.map((path) => [path, transitionsOn(path)]));
  const open = new Set([...taken.values()].flatMap((names) => [...names]));
  const gain = (path) => [...taken.get(path)].filter((name) => open.has(name)).length;
  const chosen = [];
  while (open.size > 0) {
    const path = paths.reduce((most, other) => (gain(other) > gain(most) ? other : most));
    for (const name of taken.get(path)) open.delete(name);
    chosen.push(path);
  }
  return chosen;
}

export function describePath({ start, events }) {
  return `${start.name.en}: ${events.map(({ text, type }) => text ?? type).join(', ')}`;
}
