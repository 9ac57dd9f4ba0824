import { descendantsOf, nameOf, pathOf } from '../core/chart.ts';
import type { Game } from '../core/game.ts';
import { microstepsTo, type Match } from '../core/match.ts';
import type { Model } from '../core/model.ts';
import { Explorer, MOST_NOTED } from './explore.ts';
import { walk, type Path } from './path.ts';

// The explorer's ways as a short list of tests. The app shows them, and the view tests drive them.

export interface Test extends Path {
  /** So many of its events only lead up to what it tests. */
  readonly leadUp: number;
  readonly players: number;
  /** The state that takes its last event. */
  readonly state: string;
  /** The states and transitions after the lead-up, by name. */
  readonly reached: readonly string[];
}

/** A test shows its last event and those just before. */
const SHOWN = 4;
/** The search goes on for so many moves between two batches, in which it may find shorter ways. */
const BATCH_MOVES = 600;

function reachedBy(match: Match): string[] {
  const { from } = match.cause;
  const steps = microstepsTo(match);
  const snapshots = [from, ...steps.map(({ snapshot }) => snapshot)];
  const taken = steps.flatMap(({ transitions }) => transitions);
  const states = descendantsOf(from.machine.root).map(pathOf);
  return [
    ...states.filter((path) => snapshots.some((snapshot) => snapshot.matches(path))),
    ...taken.flatMap((each) => [
      nameOf(each),
      ...[each.source, ...(each.target ?? [])].map(pathOf),
    ]),
  ];
}

function testOf(path: Path): Test {
  const leadUp = Math.max(0, path.events.length - SHOWN);
  const shown = walk(path).slice(leadUp === 0 ? 0 : leadUp + 1);
  const [last] = shown.slice(-1).flatMap((match) => microstepsTo(match)[0]?.transitions ?? []);
  return {
    ...path,
    leadUp,
    players: shown[0]?.setup.players.length ?? 0,
    state: last ? pathOf(last.source) : '',
    reached: shown.flatMap(reachedBy),
  };
}

/** Whether another way shows this one's last event too. */
function isWithin({ seed, events }: Path, other: Path): boolean {
  const further = other.events.length - events.length;
  const isNear = further > 0 && further < SHOWN && events.length > 0;
  return isNear && seed === other.seed && other.events[events.length - 1] === events.at(-1);
}

function* batchOf(explorer: Explorer): Generator<Test> {
  const kept: Path[] = [];
  for (const way of explorer.takeWays().toReversed())
    if (!kept.some((other) => isWithin(way, other))) kept.unshift(way);
  for (const way of kept) yield testOf(way);
}

/** Yields each test, and nothing after each move of the search, so that a caller can pause. */
export function* generateTests(game: Game, model: Model = {}): Generator<Test | undefined, void> {
  const explorer = new Explorer(game, model, 'tests');
  let moves = 0;
  while (!explorer.hasSeenEnough) {
    const positions = explorer.explore({ ...explorer.nextPlan(), limit: MOST_NOTED });
    for (; !positions.next().done; moves++) yield undefined;
    if (moves < BATCH_MOVES) continue;
    moves = 0;
    yield* batchOf(explorer);
  }
  yield* batchOf(explorer);
}
