import { resolve } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import type { AnyStateMachine } from 'xstate';
import { outlineOf } from '../../machines/core/outline.ts';
import type { Chart } from '../chart/layout.ts';
import { filesOf } from './chart-files.ts';
import { layOut } from './diagrams.ts';
import { OWN_ENTRIES } from './entries.ts';
import { virtualData } from './virtual-data.ts';

interface LaidOut {
  readonly charts: readonly (Chart & { readonly machine: AnyStateMachine })[];
  readonly sourceFiles: readonly string[];
}

async function layOutAll(): Promise<LaidOut> {
  // Our games import the package by its name, so Node cannot import them by itself.
  const { module, dependencies } = await runnerImport<typeof import('./all-charts.ts')>(
    resolve('src/build/all-charts.ts'),
    { resolve: { alias: OWN_ENTRIES } },
  );
  const all = module.ALL_CHARTS.map(async ({ machine, german }) => ({
    machine,
    layout: await layOut(machine),
    outline: outlineOf(machine, german),
  }));
  return { charts: await Promise.all(all), sourceFiles: dependencies };
}

/** It takes seconds, so the app and the command line share it. */
let layingOut: Promise<LaidOut> | undefined;

function forEveryChart(name: string, dataOf: (chart: LaidOut['charts'][0]) => unknown): Plugin {
  const plugin = virtualData(name, async (watch) => {
    const laidOut = await (layingOut ??= layOutAll());
    laidOut.sourceFiles.forEach(watch);
    const entries = laidOut.charts.map(async (chart) => [chart.machine.id, await dataOf(chart)]);
    return Object.fromEntries(await Promise.all(entries));
  });
  return {
    ...plugin,
    watchChange() {
      layingOut = undefined;
    },
  };
}

/** Every chart as data for the diagram, and as files to take away. */
export function charts(): Plugin[] {
  return [
    forEveryChart('diagrams', ({ layout, outline }) => ({ layout, outline })),
    forEveryChart('chart-files', ({ machine, layout }) => filesOf(machine, layout)),
  ];
}
