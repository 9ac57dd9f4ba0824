import type { AnyStateMachine } from 'xstate';
import { createStore } from '../ui/store.ts';
import type { TimelineMoment } from './moments.ts';

/** A generated test of a chart that has no board. */
export interface ShownPath {
  readonly machine: AnyStateMachine;
  /** Tells it from the chart's other paths. */
  readonly key: string;
  readonly moments: readonly TimelineMoment[];
  /** What all of them reach, by the names of states and transitions. */
  readonly covered: ReadonlySet<string>;
}

export const shownPath = createStore<ShownPath | null>(null);
