import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { nameOfGuard } from './guards.ts';

// Reads a chart's structure, for the diagram and for the tests that must cover it.

export function descendantsOf(state: AnyStateNode): AnyStateNode[] {
  return Object.values(state.states).flatMap((child) => [child, ...descendantsOf(child)]);
}

/** `toDirectedGraph` would leave out the eventless ones. */
export function transitionsFrom(state: AnyStateNode): AnyTransitionDefinition[] {
  return [...[...state.transitions.values()].flat(), ...(state.always ?? [])];
}

export function transitionsOf(machine: AnyStateMachine): AnyTransitionDefinition[] {
  return [machine.root, ...descendantsOf(machine.root)].flatMap(transitionsFrom);
}

export function pathOf(state: AnyStateNode): string {
  return state.path.join('.');
}

/** XState's own events, such as `xstate.after.beat.table.screen`, as a chart's author wrote them. */
function eventName(eventType: string): string {
  const [prefix, kind, subject, id] = eventType.split('.');
  if (prefix !== 'xstate') return eventType;
  // A state with no id of its own goes by its whole path.
  if (subject === 'state') return `${kind} ${eventType.split('.').at(-1)}`;
  return kind === 'after' ? `after ${subject}` : `${kind} ${id}`;
}

/** Such as `discard`, `[moverHoldsCard]`. An eventless fallback reads `else`. */
export function labelOf(transition: AnyTransitionDefinition): string[] {
  const { eventType, guard, source } = transition;
  const condition = guard ? [`[${nameOfGuard(guard)}]`] : [];
  if (eventType !== '') return [eventName(eventType), ...condition];
  if (condition.length > 0) return condition;
  return [source.always?.length === 1 ? 'always' : 'else'];
}

/** Tells a transition apart from all others of its chart, and reads well in a test report. */
export function nameOf(transition: AnyTransitionDefinition): string {
  const targets = (transition.target ?? []).map(pathOf).join(', ');
  return `${pathOf(transition.source)} — ${labelOf(transition).join(' ')} → ${targets}`;
}
