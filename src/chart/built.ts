import type { AnyStateMachine } from 'xstate';
import charts from 'virtual:diagrams';
import files from 'virtual:chart-files';
import type { Chart, ChartFiles } from './layout.ts';

// `#charts` in the released app, whose build has laid them all out.

export function useChart(machine: AnyStateMachine | undefined): Chart | undefined {
  return machine && charts[machine.id];
}

export function useChartFiles(machine: AnyStateMachine): ChartFiles | undefined {
  return files[machine.id];
}
