import { createMachine, type AnyStateMachine } from 'xstate';
import { nameOf, pathOf, transitionsOf } from '../../../machines/core/chart.ts';
import type { Translated } from '../../../machines/core/language.ts';
import { required } from '../../../machines/core/result.ts';
import type { TracedStep } from '../../../machines/host/protocol.ts';
import { pathsIn } from '../../chart/explain.ts';
import type { TimelineMoment } from '../../chart/moments.ts';

// The charts around a game have timers and actors, so their paths run only in the test suite's rigs.
// The suite writes down what it ran, and fails when one of these files says anything else.

const FILES: Readonly<Record<string, () => Promise<{ default: string }>>> = {
  host: () => import('./recorded/host.json?raw'),
  table: () => import('./recorded/table.json?raw'),
  connection: () => import('./recorded/connection.json?raw'),
  visit: () => import('./recorded/visit.json?raw'),
  room: () => import('./recorded/room.json?raw'),
  duties: () => import('./recorded/duties.json?raw'),
};

export const RECORDED_CHARTS = Object.keys(FILES);

/** Thousands of paths are made of a few hundred parts, so a number stands for each of those. */
interface RecordedFile {
  /** The config that `spieltisch chart` prints. */
  readonly chart: object;
  readonly steps: readonly TracedStep[];
  /** What a test made happen, and the steps that followed. A path's first is the start itself. */
  readonly effects: readonly (readonly [stimulus: string | null, ...steps: number[]])[];
  readonly starts: readonly {
    readonly name: Translated<string>;
    readonly paths: readonly (readonly number[])[];
  }[];
}

interface Effect {
  readonly stimulus: string | null;
  readonly steps: readonly TracedStep[];
}

export type RecordedPath = readonly Effect[];

export interface Recorded {
  readonly machine: AnyStateMachine;
  readonly covered: ReadonlySet<string>;
  readonly starts: readonly {
    readonly name: Translated<string>;
    readonly paths: readonly RecordedPath[];
  }[];
}

/** An initial state that is left at once is never active, so it is found through its transitions. */
function coveredBy(steps: readonly TracedStep[], machine: AnyStateMachine): Set<string> {
  const taken = new Set(steps.flatMap(({ transitions }) => transitions));
  const ends = transitionsOf(machine)
    .filter((transition) => taken.has(nameOf(transition)))
    .flatMap(({ source, target = [] }) => [source, ...target].map(pathOf));
  return new Set([...taken, ...ends, ...steps.flatMap(({ state }) => pathsIn(state))]);
}

/** Undefined for a chart that has no such paths. */
export async function loadRecorded(id: string): Promise<Recorded | undefined> {
  const text = RECORDED_CHARTS.includes(id) ? await FILES[id]?.() : undefined;
  if (!text) return undefined;
  const file: RecordedFile = JSON.parse(text.default);
  const machine = createMachine(file.chart);
  const effects = file.effects.map(([stimulus, ...numbers]) => ({
    stimulus,
    steps: numbers.map((number) => required(file.steps[number], 'a recorded step')),
  }));
  const pathFrom = (numbers: readonly number[]): RecordedPath =>
    numbers.map((number) => required(effects[number], 'a recorded effect'));
  const starts = file.starts.map(({ name, paths }) => ({ name, paths: paths.map(pathFrom) }));
  return { machine, covered: coveredBy(file.steps, machine), starts };
}

export function eventsOf(path: RecordedPath): string[] {
  return path.flatMap(({ stimulus }) => stimulus ?? []);
}

/** What the chart ignores has a place on the timeline too. */
export function momentsAlong(path: RecordedPath): TimelineMoment[] {
  const moments: TimelineMoment[] = [];
  for (const { stimulus, steps } of path) {
    const standstill = { event: null, state: moments.at(-1)?.step.state ?? {}, transitions: [] };
    const [first = standstill, ...later] = steps;
    moments.push({ step: first, opens: true, stimulus: stimulus ?? undefined });
    moments.push(...later.map((step) => ({ step, opens: false })));
  }
  return moments;
}
