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

function rigAfter(start, stimuli, inspect) {
  const rig = start.build(inspect);
  for (const name of stimuli) rig.stimuli()[name]();
  return rig;
}

function generateTimedPaths(start) {
  const known = new Map();
  const look = ({ context: past }) => {
    if (!known.has(past.join())) {
      const rig = rigAfter(start, past);
      const stimuli = rig.stimuli();
      const names = start.allows.filter((name) => stimuli[name]);
      known.set(past.join(), { key: JSON.stringify(rig.key()), names });
    }
    return known.get(past.join());
  };
  const adjacency = getAdjacencyMap(history, {
    events: (state) => look(state).names.map((type) => ({ type })),
    serializeState: (state) => look(state).key,
  });
  return edgePaths(Object.values(adjacency), ({ type }) => type).map((events) =>
    events.map(({ type }) => type),
  );
}

/** Runs a path with its checks. Returns what `machine` reported at the start and on each stimulus. */
function walkTimed(machine, start, path) {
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
  return effects;
}

/** Runs every path from these starts. They must be the ones that the app shows. Returns what they do not cover. */
export async function runTimedPaths(machine, starts) {
  const runs = starts.map((start) => ({
    name: start.name,
    paths: generateTimedPaths(start).map((path) => walkTimed(machine, start, path)),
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
