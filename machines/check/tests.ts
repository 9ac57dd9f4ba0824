import { descendantsOf, nameOf, pathOf } from '../core/chart.ts';
import type { Game } from '../core/game.ts';
import { microstepsTo, type Match } from '../core/match.ts';
import type { Model } from '../core/model.ts';
import { Explorer } from './explore.ts';
import type { Path } from './path.ts';

// The explorer's ways as a short list of tests. The app shows them, and the view tests drive them.

export interface Test extends Path {
  /** So many of its events only lead up to what it tests. */
  readonly leadUp: number;
}

/** A test shows its last event and those just before. */
const SHOWN = 4;

/** Whether all that one test shows is also shown by another. */
function isWithin(test: Test, other: Test): boolean {
  const last = test.events.length - 1;
  if (test.seed !== other.seed || other.events.length <= test.events.length) return false;
  return other.leadUp <= Math.max(0, last) && other.events[last] === test.events[last];
}

/** Yields after each move, so that a caller can pause. */
export function* generateTests(game: Game, model: Model = {}): Generator<void, Test[]> {
  const explorer = new Explorer(game, model, 'tests');
  while (!explorer.hasSeenEnough) for (const _ of explorer.explore(explorer.nextPlan())) yield;
  const tests = explorer.ways
    .map((path) => ({ ...path, leadUp: Math.max(0, path.events.length - SHOWN) }))
    .toSorted((a, b) => a.events.length - b.events.length);
  const kept: Test[] = [];
  for (const test of tests.toReversed())
    if (!kept.some((other) => isWithin(test, other))) kept.unshift(test);
  return kept;
}

/** The transitions that a line of play takes, and the states at their ends, by name. */
export function reachedBy(line: readonly Match[]): string[] {
  return line.flatMap((match) => {
    const { from } = match.cause;
    const steps = microstepsTo(match);
    const snapshots = [from, ...steps.map(({ snapshot }) => snapshot)];
    const taken = steps.flatMap(({ transitions }) => transitions);
    const states = descendantsOf(from.machine.root).map(pathOf);
    const active = states.filter((path) => snapshots.some((snapshot) => snapshot.matches(path)));
    return [
      ...active,
      ...taken.flatMap((each) => [
        nameOf(each),
        ...[each.source, ...(each.target ?? [])].map(pathOf),
      ]),
    ];
  });
}
