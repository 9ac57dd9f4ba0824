import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { descendantsOf, labelOf, nameOf, pathOf, transitionsFrom } from './chart.ts';
import { nameOfGuard } from './guards.ts';
import type { Text } from './language.ts';

// A chart's structure as plain data, for a page that shows a chart without running it.

export interface TransitionOutline {
  /** What `nameOf` gives. */
  readonly name: string;
  readonly source: string;
  /** Empty for one that needs no event. */
  readonly eventType: string;
  readonly label: readonly string[];
  readonly guard: string | null;
  readonly actions: readonly string[];
  readonly targets: readonly string[];
  readonly reenters: boolean;
}

export interface StateOutline {
  /** Its path, such as `playing.turn`. The root's is empty. */
  readonly id: string;
  readonly description: Text;
  readonly entry: readonly string[];
  readonly exit: readonly string[];
  readonly invokes: readonly string[];
  /** In the order in which their guards are asked. */
  readonly transitions: readonly TransitionOutline[];
}

/** Parents come before their children. */
export type Outline = readonly StateOutline[];

/** XState adds actions of its own for delays. They are functions, and have no name here. */
function namesOf(parts: readonly unknown[]): string[] {
  return parts.flatMap((part) => {
    if (typeof part === 'string') return part;
    return typeof part === 'object' && part !== null && 'type' in part ? String(part.type) : [];
  });
}

function outlineTransition(transition: AnyTransitionDefinition): TransitionOutline {
  return {
    name: nameOf(transition),
    source: pathOf(transition.source),
    eventType: transition.eventType,
    label: labelOf(transition),
    guard: transition.guard ? nameOfGuard(transition.guard) : null,
    actions: namesOf(transition.actions),
    targets: (transition.target ?? []).map(pathOf),
    reenters: transition.reenter,
  };
}

function outlineState(state: AnyStateNode, german: Readonly<Record<string, string>>): StateOutline {
  return {
    id: pathOf(state),
    description: { en: state.description ?? '', de: german[pathOf(state)] },
    entry: namesOf(state.entry),
    exit: namesOf(state.exit),
    invokes: namesOf(state.invoke.map(({ src }) => src)),
    transitions: transitionsFrom(state).map(outlineTransition),
  };
}

/** `german` has the states' descriptions by their paths. */
export function outlineOf({ root }: AnyStateMachine, german = {}): Outline {
  return [root, ...descendantsOf(root)].map((state) => outlineState(state, german));
}
