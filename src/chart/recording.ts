import {
  isMachineSnapshot,
  type AnyActorRef,
  type AnyStateMachine,
  type InspectionEvent,
} from 'xstate';
import type { TracedStep } from '../../machines/host/protocol.ts';
import { createStore } from '../ui/store.ts';
import { actorsBeside } from './beside.ts';
import { tracedStepOf } from './traced.ts';

// Records the charts beside the game's, from the moment that this module loads. Only names are
// kept, so no card, seed or token is.

export interface Recording {
  readonly actor: AnyActorRef;
  readonly machine: AnyStateMachine;
  readonly steps: readonly TracedStep[];
}

const STEPS_KEPT = 500;

export const recordings = createStore<readonly Recording[]>([]);

function record(actor: AnyActorRef, inspected: InspectionEvent): void {
  const step = inspected.actorRef === actor && tracedStepOf(inspected);
  if (!step) return;
  const add = (each: Recording): Recording =>
    each.actor === actor ? { ...each, steps: [...each.steps, step].slice(-STEPS_KEPT) } : each;
  recordings.set(recordings.get().map(add));
}

function begin(actor: AnyActorRef): Recording[] {
  const snapshot: unknown = actor.getSnapshot();
  if (!isMachineSnapshot(snapshot)) return [];
  actor.system.inspect((inspected) => record(actor, inspected));
  const steps = [{ event: null, state: snapshot.value, transitions: [] }];
  return [{ actor, machine: snapshot.machine, steps }];
}

function follow(): void {
  const known = recordings.get();
  recordings.set(
    actorsBeside
      .get()
      .flatMap((actor) => known.find((each) => each.actor === actor) ?? begin(actor)),
  );
}

actorsBeside.subscribe(follow);
follow();
