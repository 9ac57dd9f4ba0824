import type {
  AnyMachineSnapshot,
  AnyStateNode,
  AnyTransitionDefinition,
  EventObject,
} from 'xstate';
import { evaluateGuard } from 'xstate/guards';
import { operatorOf, partsOf, type Guard } from '../core/guards.ts';

// Which guards a chart asks, and what they say. XState keeps no record of that.

/** What a guard that is not made of others said. */
export interface Answer {
  readonly transition: AnyTransitionDefinition;
  readonly guard: Guard;
  readonly isYes: boolean;
}

export function leavesOf(guard: Guard): Guard[] {
  return partsOf(guard).length > 0 ? partsOf(guard).flatMap(leavesOf) : [guard];
}

export function activeIn({ _nodes: states }: AnyMachineSnapshot): AnyStateNode[] {
  return states;
}

/** The transitions that wait for this type of event, or with none the eventless ones, the innermost first. */
export function transitionsFor(
  snapshot: AnyMachineSnapshot,
  type?: string,
): AnyTransitionDefinition[] {
  return activeIn(snapshot)
    .toSorted((a, b) => b.path.length - a.path.length)
    .flatMap((state) => (type === undefined ? state.always : state.transitions.get(type)) ?? []);
}

function isWithin(state: AnyStateNode | undefined, ancestor: AnyStateNode): boolean {
  return state !== undefined && (state === ancestor || isWithin(state.parent, ancestor));
}

export interface Questioning {
  readonly answers: readonly Answer[];
  readonly taken: readonly AnyTransitionDefinition[];
}

/** Asks the guards of these transitions as XState does: in order, and no further than needed. */
export function askGuards(
  transitions: readonly AnyTransitionDefinition[],
  snapshot: AnyMachineSnapshot,
  event: EventObject,
): Questioning {
  const answers: Answer[] = [];
  const taken: AnyTransitionDefinition[] = [];
  function passes(transition: AnyTransitionDefinition, guard: Guard): boolean {
    const passesToo = (part: Guard): boolean => passes(transition, part);
    const operator = operatorOf(guard);
    if (operator === 'and') return partsOf(guard).every(passesToo);
    if (operator === 'or') return partsOf(guard).some(passesToo);
    if (operator === 'not') return !partsOf(guard).some(passesToo);
    const isYes = evaluateGuard(guard, snapshot.context, event, snapshot);
    answers.push({ transition, guard, isYes });
    return isYes;
  }
  try {
    for (const transition of transitions) {
      if (taken.some(({ source }) => isWithin(source, transition.source))) continue;
      if (!transition.guard || passes(transition, transition.guard)) taken.push(transition);
    }
  } catch {
    // A guard may throw at a move that its game does not list. Such a move is refused.
  }
  return { answers, taken };
}
