import { use } from 'react';
import type { AnyStateMachine } from 'xstate';
import { outlineOf } from '../../machines/core/outline.ts';
import type { Chart, ChartFiles } from '../chart/layout.ts';
import { filesOf } from './chart-files.ts';
import { layOut } from './diagrams.ts';

// `#charts` in the library, which cannot know its user's charts. The page lays them out.

function oncePerMachine<Value>(
  compute: (machine: AnyStateMachine) => Promise<Value>,
): (machine: AnyStateMachine) => Promise<Value> {
  const known = new WeakMap<AnyStateMachine, Promise<Value>>();
  return (machine) => {
    const value = known.get(machine) ?? compute(machine);
    known.set(machine, value);
    return value;
  };
}

const chartOf = oncePerMachine(async (machine) => ({
  layout: await layOut(machine),
  outline: outlineOf(machine),
}));
const chartFilesOf = oncePerMachine(filesOf);

export function useChart(machine: AnyStateMachine | undefined): Chart | undefined {
  return machine && use(chartOf(machine));
}

export function useChartFiles(machine: AnyStateMachine): ChartFiles | undefined {
  return use(chartFilesOf(machine));
}
