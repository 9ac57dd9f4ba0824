import type { Entry } from './log.ts';
import type { Gesture } from './logic.ts';
import type { machine, Snapshot } from './machine.ts';
import type { Move } from './notation.ts';
import type { Observation } from './observation.ts';
import type { Refusal } from './refusal.ts';
import type { Setup } from './setup.ts';

export interface Chess {
  id: 'chess';
  machine: typeof machine;
  snapshot: Snapshot;
  setup: Setup;
  move: Move;
  gesture: Gesture;
  observation: Observation;
  entry: Entry;
  refusal: Refusal;
  reason: never;
}
