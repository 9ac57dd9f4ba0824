import type { StateValue } from 'xstate';
import type { Outline, TransitionOutline } from '../../machines/core/outline.ts';
import type { TracedStep } from '../../machines/host/protocol.ts';

// XState asks guards in a fixed order and stops at the first yes. So the transitions that a step
// took tell which guards were asked, and only their names have to cross a link.

export interface GuardAnswer {
  readonly guard: string;
  readonly isYes: boolean;
}

/** The active states, parents first. */
export function pathsIn(value: StateValue | undefined): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => [
    key,
    ...pathsIn(inner).map((path) => `${key}.${path}`),
  ]);
}

function isInside(path: string, ancestor: string): boolean {
  return ancestor === '' ? path !== '' : path.startsWith(`${ancestor}.`);
}

export function leavesOf(paths: readonly string[]): string[] {
  return paths.filter((path) => !paths.some((other) => isInside(other, path)));
}

export function transitionsIn(outline: Outline): TransitionOutline[] {
  return outline.flatMap(({ transitions }) => transitions);
}

/** From each active state outwards, until a transition is taken. An empty type is for no event. */
export function guardsAsked(
  outline: Outline,
  active: readonly string[],
  eventType: string,
  taken: readonly string[],
): GuardAnswer[] {
  const sources = transitionsIn(outline).flatMap(({ name, source }) =>
    taken.includes(name) ? source : [],
  );
  const asked = new Map<string, GuardAnswer>();
  for (const leaf of leavesOf(active)) {
    // An event that one region takes does not reach the states around them all.
    const isReached = (id: string): boolean =>
      eventType === '' || !sources.some((source) => isInside(source, id));
    const states = outline
      .filter(({ id }) => (id === leaf || isInside(leaf, id)) && isReached(id))
      .toReversed();
    const candidates = transitionsIn(states).filter(
      (each) => each.eventType === eventType || (each.eventType === '*' && eventType !== ''),
    );
    for (const { name, guard } of candidates) {
      const isYes = taken.includes(name);
      if (guard !== null) asked.set(name, { guard, isYes });
      if (isYes) break;
    }
  }
  return [...asked.values()];
}

export interface Explanation {
  readonly transitions: readonly TransitionOutline[];
  readonly guards: readonly GuardAnswer[];
  /** Exits, the transitions' own, then entries. */
  readonly actions: readonly string[];
}

/** `from` is the state before the step, where that is known. */
export function explain(
  outline: Outline,
  from: StateValue | undefined,
  step: TracedStep,
): Explanation {
  const transitions = transitionsIn(outline).filter(({ name }) => step.transitions.includes(name));
  const before = from === undefined ? transitions.map(({ source }) => source) : pathsIn(from);
  const after = pathsIn(step.state);
  const isReentered = (id: string): boolean =>
    transitions.some(({ source, targets, reenters }) =>
      targets.some(
        (target) => (id === target && (reenters || target !== source)) || isInside(id, target),
      ),
    );
  const left = outline.filter(
    ({ id }) => before.includes(id) && (!after.includes(id) || isReentered(id)),
  );
  const entered = outline.filter(
    ({ id }) => after.includes(id) && (!before.includes(id) || isReentered(id)),
  );
  if (transitions.length === 0) return { transitions, guards: [], actions: [] };
  return {
    transitions,
    guards: guardsAsked(outline, before, step.event?.type ?? '', step.transitions),
    actions: [
      ...left.toReversed().flatMap(({ exit }) => exit),
      ...transitions.flatMap(({ actions }) => actions),
      ...entered.flatMap(({ entry }) => entry),
    ],
  };
}
