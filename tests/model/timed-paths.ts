import { expect } from 'vitest';
import { fromTransition } from 'xstate';
import { getAdjacencyMap } from 'xstate/graph';
import { gapsIn } from './coverage.ts';
import { recordOf } from './recording.ts';

// The host and the table have timers and actors, so a snapshot alone cannot be sent on. Here a
// state of the search is the list of what has happened, which is run anew on a simulated clock.
// A start builds a rig: `stimuli` that can happen now, by name, a `key`, and a `check`.

const history = fromTransition((past, { type }) => [...past, type], []);

/**
 * One list of events for each distinct edge of an adjacency map, less those that are the beginning
 * of another. The map keeps the first position of each key, so a path is exact only along those.
 */
function edgePaths(vertices, kindOf) {
  const eventsTo = new Map();
  const edges = new Map();
  for (const [key, { state, transitions }] of vertices.entries()) {
    for (const { event, state: target } of Object.values(transitions)) {
      const events = [...(eventsTo.get(state) ?? []), event];
      const edge = JSON.stringify([key, kindOf(event, target)]);
      eventsTo.set(target, events);
      if (!edges.has(edge)) edges.set(edge, events);
    }
  }
  const all = edges.size > 0 ? [...edges.values()] : [[]];
  const prefixes = new Set(all.map((events) => JSON.stringify(events.slice(0, -1))));
  return all.filter((events) => events.length === 0 || !prefixes.has(JSON.stringify(events)));
}

/** Runs a path with its checks. `effects` is what `machine` reported at the start and on each stimulus. */
function walk(machine, start, path) {
  const effects = [{ stimulus: null, reports: [] }];
  const rig = start.build((report) => {
    if (report.snapshot?.machine?.id === machine.id) effects.at(-1).reports.push(report);
  });
  rig.check(undefined, start.name.en);
  for (const [index, stimulus] of path.entries()) {
    effects.push({ stimulus, reports: [] });
    rig.stimuli()[stimulus]();
    rig.check(stimulus, `${start.name.en}: ${path.slice(0, index + 1).join(', ')}`);
  }
  const possible = rig.stimuli();
  const next = start.allows.filter((name) => possible[name]);
  return { effects, key: JSON.stringify(rig.key()), next };
}

/** The effects of each path from a start. The search walks every path, so none needs a second run. */
function searchPaths(machine, start) {
  const walked = new Map();
  function after(path) {
    if (!walked.has(path.join())) walked.set(path.join(), walk(machine, start, path));
    return walked.get(path.join());
  }
  const adjacency = getAdjacencyMap(history, {
    events: ({ context }) => after(context).next.map((type) => ({ type })),
    serializeState: ({ context }) => after(context).key,
  });
  return edgePaths(Object.values(adjacency), ({ type }) => type).map(
    (events) => after(events.map(({ type }) => type)).effects,
  );
}

/** Runs every path from these starts. They must be the ones that the app shows. Returns what they do not cover. */
export async function runTimedPaths(machine, starts) {
  const runs = starts.map((start) => ({
    name: start.name,
    paths: searchPaths(machine, start),
  }));
  const paths = runs.flatMap((run) => run.paths);
  const steps = paths
    .flat()
    .flatMap(({ reports }) => reports)
    .map(({ snapshot, _transitions: transitions = [] }) => ({ snapshot, transitions }));
  await expect(recordOf(machine, runs), 'run `npm run diagrams`').toMatchFileSnapshot(
    `../../src/app/generated-tests/recorded/${machine.id}.json`,
  );
  return gapsIn(machine, steps, paths.length);
}

/** An invoked promise is ended by its event, as `xstate/graph` does it, so that no step has to wait. */
export function endings(actor, id) {
  return (
    actor.getSnapshot().children[id] && {
      resolve: (output) => actor.send({ type: `xstate.done.actor.${id}`, output }),
      reject: () => actor.send({ type: `xstate.error.actor.${id}`, error: new Error('planted') }),
    }
  );
}

export const never = () => new Promise(() => {});
