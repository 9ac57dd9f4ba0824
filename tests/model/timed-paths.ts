import { fromTransition } from 'xstate';
import { getAdjacencyMap } from 'xstate/graph';
import { edgePaths } from '../../machines/core/paths.ts';

// The host and the table have timers and actors, so a snapshot alone cannot be sent on. Here a
// state of the search is the list of what has happened, which is run anew on a simulated clock.
// A start builds a rig: `stimuli` that can happen now, by name, a `key`, and a `check`.

const history = fromTransition((past, { type }) => [...past, type], []);

function rigAfter(start, stimuli, inspect) {
  const rig = start.build(inspect);
  for (const name of stimuli) rig.stimuli()[name]();
  return rig;
}

export function generateTimedPaths(start) {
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

/** Runs a path with its checks, and returns the microsteps that `machine` took. */
export function walkTimed(machine, start, path) {
  const steps = [];
  const rig = start.build(({ snapshot, _transitions: transitions = [] }) => {
    if (snapshot?.machine?.id === machine.id) steps.push({ snapshot, transitions });
  });
  rig.check(undefined, start.name);
  for (const [index, name] of path.entries()) {
    rig.stimuli()[name]();
    rig.check(name, `${start.name}: ${path.slice(0, index + 1).join(', ')}`);
  }
  return steps;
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
