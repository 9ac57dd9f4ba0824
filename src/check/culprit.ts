import type { AnyMachineSnapshot, AnyStateMachine, EventObject } from 'xstate';
import { nameOf } from '../../machines/core/chart.ts';
import { GameFault } from '../../machines/core/faults.ts';
import { messageOf } from '../../machines/core/result.ts';
import { restored, tracedMacrostep, type Microstep } from '../../machines/core/run.ts';
import { within } from './watchdog.ts';

// Says which part of a chart is at fault when an event throws, by running that event once more.

/** Where in the author's code an error was thrown, such as `rules.ts:12`. */
export function placeOf(error: unknown): string | undefined {
  const { stack = '' } = Object(error instanceof GameFault ? error.cause : error);
  const frames = String(stack)
    .split('\n')
    .filter((line) => /^\s+at .*:\d+:\d+/.test(line));
  const isOwn = (frame: string): boolean =>
    !/node_modules|node:|[\\/]dist[\\/](?:cli|library)/.test(frame);
  return /([^\\/( ]+:\d+):\d+\)?$/.exec(frames.find(isOwn) ?? '')?.[1];
}

/** Copies of named guards or actions that say when they are run. `assign` and its like run as `resolve`. */
function announcing(parts: object, announce: (name: string) => void): object {
  const wrap = (name: string, call: unknown): unknown =>
    typeof call === 'function'
      ? (...args: unknown[]) => {
          announce(name);
          const result: unknown = call(...args);
          announce('');
          return result;
        }
      : call;
  return Object.fromEntries(
    Object.entries(parts).map(([name, part]) => {
      const resolve = part.resolve && { resolve: wrap(name, part.resolve) };
      return [name, Object.assign(Object(wrap(name, part)), part, resolve)];
    }),
  );
}

export interface Culprit {
  /** Such as `the action take`. */
  readonly part?: string;
  /** The transitions of a circle that never ends. */
  readonly circle?: readonly string[];
}

/** So many of the last steps are enough to show a circle once. */
const CIRCLE_STEPS = 50;

export function culpritAt(from: AnyMachineSnapshot, event: EventObject, limitMs: number): Culprit {
  let part: string | undefined;
  const announce = (kind: string) => (name: string) => (part = name && `the ${kind} ${name}`);
  const { actions, guards } = from.machine.implementations;
  const machine: AnyStateMachine = from.machine.provide({
    actions: announcing(actions, announce('action')),
    guards: announcing(guards, announce('guard')),
  });
  machine.options.maxIterations = from.machine.options.maxIterations;
  const steps: Microstep[] = [];
  try {
    const copy = restored(machine, machine.getPersistedSnapshot(from));
    within(limitMs, () => tracedMacrostep(copy, event, steps));
  } catch (error) {
    if (!messageOf(error).startsWith('Infinite loop')) return { part };
    const last = steps.slice(-CIRCLE_STEPS).flatMap(({ transitions }) => transitions);
    return {
      circle: [...new Set(last.map((each) => nameOf(each).replace(/ → $/, '')))].toSorted(),
    };
  }
  return {};
}
