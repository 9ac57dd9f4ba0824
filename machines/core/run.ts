import {
  createEmptyActor,
  type AnyActorScope,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyTransitionDefinition,
  type EventObject,
  type InputFrom,
  type InspectedMicrostepEvent,
  type Snapshot as Persisted,
  type SnapshotFrom,
} from 'xstate';
import { evaluateGuard } from 'xstate/guards';
import { transitionsOf } from './chart.ts';
import type { GameTypes, Logged } from './types.ts';

// Runs a game's chart as a pure function. With no actor in between, an action that throws reaches
// the caller, and a position can be kept or branched without a copy.

/** A position, and the log entries emitted on the way to it. */
export interface Step<Snapshot = AnyMachineSnapshot, Entry = EventObject> {
  readonly snapshot: Snapshot;
  readonly logged: readonly Logged<Entry>[];
}

/** A move has several: combine, check, draw. */
export interface Microstep extends Step {
  readonly transitions: readonly AnyTransitionDefinition[];
}

const nobody = createEmptyActor();

function ignore(): void {}

/** XState's own pure functions build an actor for every call, which takes as long as a move does. */
function scopeFor(logged: EventObject[], system = nobody.system): AnyActorScope {
  return {
    self: nobody,
    system,
    id: nobody.id,
    sessionId: nobody.sessionId,
    logger: ignore,
    stopChild: ignore,
    defer: (task) => task(),
    emit: (event: EventObject) => event.type === 'logged' && logged.push(event),
    actionExecutor: ({ exec, info, params }) => exec?.(info, params),
  };
}

/** A circle of eventless transitions would otherwise hang every table of a server. */
const MAX_MICROSTEPS = 10_000;

/**
 * After each `assign`, XState works out the state's value and tags again, though neither can have
 * changed. That is a fifth of a move's time, so this resolves the same assignment without it.
 */
function withoutRebuilding<Action extends object | undefined>(action: Action): Action {
  if (!action || !('assignment' in action) || typeof action.assignment !== 'function')
    return action;
  const { assignment } = action;
  const resolve = (
    _: AnyActorScope,
    from: AnyMachineSnapshot,
    args: object,
    params: unknown,
  ): [AnyMachineSnapshot] => [
    { ...from, context: Object.assign({}, from.context, assignment(args, params)) },
  ];
  return Object.assign(() => undefined, action, { resolve });
}

/** The charts in which no transition has a wildcard, or exists only to forbid its event. */
const plainCharts = new WeakSet<AnyStateMachine>();

function isPlain({ eventType, target, actions }: AnyTransitionDefinition): boolean {
  return !eventType.includes('*') && (target !== undefined || actions.length > 0);
}

/** As `snapshot.can`, which also works out the transitions that would be taken. In a plain chart any will do. */
export function can(snapshot: AnyMachineSnapshot, event: EventObject): boolean {
  const { machine, context, _nodes: active } = snapshot;
  if (!plainCharts.has(machine)) return snapshot.can(event);
  const passes = ({ guard }: AnyTransitionDefinition): boolean =>
    !guard || evaluateGuard(guard, context, event, snapshot);
  // The innermost state is asked first.
  return (
    active.findLast(({ transitions }) => transitions.get(event.type)?.some(passes)) !== undefined
  );
}

/** A copy of a game's chart that takes the same steps, but more cheaply and never without end. */
export function forPlay<Machine extends AnyStateMachine>(machine: Machine): Machine;
export function forPlay(machine: AnyStateMachine): AnyStateMachine {
  const named = Object.entries(machine.implementations.actions);
  const copy = machine.provide({
    actions: Object.fromEntries(named.map(([name, action]) => [name, withoutRebuilding(action)])),
  });
  if (copy.options.maxIterations === Infinity) copy.options.maxIterations = MAX_MICROSTEPS;
  if (transitionsOf(copy).every(isPlain)) plainCharts.add(copy);
  return copy;
}

/** Where an event leads. */
export function macrostep<T extends GameTypes>(
  from: T['snapshot'],
  event: EventObject,
): Step<T['snapshot'], T['entry']> {
  const logged: Logged<T['entry']>[] = [];
  return { snapshot: from.machine.transition(from, event, scopeFor(logged)), logged };
}

/** The same, with each microstep as the chart tells it to an inspector. `steps` has them even if it throws. */
export function tracedMacrostep<T extends GameTypes>(
  from: T['snapshot'],
  event: EventObject,
  steps: Microstep[] = [],
): Step<T['snapshot'], T['entry']> & { readonly steps: readonly Microstep[] } {
  const logged: Logged<T['entry']>[] = [];
  let counted = 0;
  const note = (step: InspectedMicrostepEvent & { snapshot: AnyMachineSnapshot }): void => {
    const { snapshot, _transitions: transitions } = step;
    steps.push({ snapshot, logged: logged.slice(counted), transitions });
    counted = logged.length;
  };
  const system = Object.assign({}, nobody.system, { _sendInspectionEvent: note });
  return {
    snapshot: from.machine.transition(from, event, scopeFor(logged, system)),
    logged,
    steps,
  };
}

/** As `initialTransition`, which builds two actors. */
export function started<Machine extends AnyStateMachine>(
  machine: Machine,
  input: InputFrom<Machine>,
): SnapshotFrom<Machine>;
export function started(machine: AnyStateMachine, input: unknown): AnyMachineSnapshot {
  return machine.getInitialSnapshot(scopeFor([]), input);
}

/** The reverse of `getPersistedSnapshot`. */
export function restored<Machine extends AnyStateMachine>(
  machine: Machine,
  persisted: Persisted<unknown>,
): SnapshotFrom<Machine>;
export function restored(
  machine: AnyStateMachine,
  persisted: Persisted<unknown>,
): AnyMachineSnapshot {
  return machine.restoreSnapshot(persisted, scopeFor([]));
}

/** Where an event leads a chart that logs nothing. */
export function advance<Snapshot extends AnyMachineSnapshot>(
  from: Snapshot,
  event: EventObject,
): Snapshot {
  return macrostep<GameTypes & { snapshot: Snapshot }>(from, event).snapshot;
}
