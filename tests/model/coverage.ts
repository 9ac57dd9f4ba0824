import { descendantsOf, nameOf, pathOf, transitionsOf } from '../../machines/core/chart.ts';

/** Prints how much of a chart the steps cover, and returns what they miss. */
export function gapsIn(machine, steps, pathCount) {
  const taken = steps.flatMap(({ transitions }) => transitions);
  const takenNames = new Set(taken.map(nameOf));
  // A history state is never active, nor a first state that is left at once. A transition tells.
  const touched = new Set(
    taken.flatMap(({ source, target = [] }) => [source, ...target].map(pathOf)),
  );
  const snapshots = [
    ...new Map(steps.map(({ snapshot }) => [JSON.stringify(snapshot.value), snapshot])).values(),
  ];
  const isReached = (path) => touched.has(path) || snapshots.some((each) => each.matches(path));

  const states = descendantsOf(machine.root).map(pathOf);
  const transitions = transitionsOf(machine).map(nameOf);
  const missedStates = states.filter((path) => !isReached(path));
  const missedTransitions = transitions.filter((name) => !takenNames.has(name));
  console.info(
    `${machine.id}: ${pathCount} paths cover ${states.length - missedStates.length} of ${states.length} states`,
    `and ${transitions.length - missedTransitions.length} of ${transitions.length} transitions`,
  );
  const namesakes = transitions.filter((name, index) => transitions.indexOf(name) !== index);
  return [...missedStates, ...missedTransitions, ...namesakes];
}
