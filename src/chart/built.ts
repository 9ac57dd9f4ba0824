import type { AnyStateMachine } from 'xstate';
import files from 'virtual:chart-files';
import charts from 'virtual:diagrams';
import { required } from '../../machines/core/result.ts';
import type { Chart, ChartFiles } from './layout.ts';
import type { Watched } from './watched.ts';

// `#charts` in the released app, whose build has laid them all out.

export function useChart(machine: AnyStateMachine, _game?: Watched['game']): Chart {
  return required(charts[machine.id], `the diagram of ${machine.id}`);
}

export function useChartFiles(machine: AnyStateMachine): ChartFiles {
  return required(files[machine.id], `the files of ${machine.id}`);
}
