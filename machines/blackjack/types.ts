import type { Entry } from './log.ts';
import type { machine, Snapshot } from './machine.ts';
import type { Move } from './notation.ts';
import type { Observation } from './observation.ts';
import type { Refusal } from './refusal.ts';
import type { Setup } from './setup.ts';

export interface Blackjack {
  id: 'blackjack';
  machine: typeof machine;
  snapshot: Snapshot;
  setup: Setup;
  move: Move;
  gesture: never;
  observation: Observation;
  entry: Entry;
  refusal: Refusal;
  reason: never;
}
