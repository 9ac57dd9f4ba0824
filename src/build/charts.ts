import { resolve } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import type { AnyStateMachine } from 'xstate';
import { outlineOf } from '../../machines/core/outline.ts';
import { hostMachine } from '../../machines/host/machine.ts';
import { roomMachine } from '../../machines/room/machine.ts';
import { GERMAN } from '../chart/messages/de/index.ts';
import { connectionMachine } from '../online/machine.ts';
import { visitMachine } from '../online/visit/machine.ts';
import { dutiesMachine } from '../server/table/machine.ts';
import { tableMachine } from '../table/machine.ts';
import { filesOf } from './chart-files.ts';
import { layOut } from './diagrams.ts';
import { OWN_ENTRIES } from './entries.ts';
import { virtualData } from './virtual-data.ts';

interface Chart {
  readonly machine: AnyStateMachine;
  readonly german?: Readonly<Record<string, string>>;
}

const SHARED = [
  hostMachine,
  tableMachine,
  visitMachine,
  connectionMachine,
  roomMachine,
  dutiesMachine,
].map((machine): Chart => ({ machine, german: GERMAN[machine.id] }));

async function chartsOfGames(watch: (file: string) => void): Promise<Chart[]> {
  const { module, dependencies } = await runnerImport<typeof import('./gameCharts.ts')>(
    resolve('src/build/gameCharts.ts'),
    { resolve: { alias: OWN_ENTRIES } },
  );
  dependencies.forEach(watch);
  return module.charts;
}

function forEveryChart(name: string, compute: (chart: Chart) => Promise<unknown>): Plugin {
  return virtualData(name, async (watch) => {
    const all = [...(await chartsOfGames(watch)), ...SHARED];
    return Object.fromEntries(
      await Promise.all(all.map(async (chart) => [chart.machine.id, await compute(chart)])),
    );
  });
}

/** Every chart as data for the diagram, and as files to take away. */
export function charts(): Plugin[] {
  return [
    forEveryChart('diagrams', async ({ machine, german }) => ({
      layout: await layOut(machine),
      outline: outlineOf(machine, german),
    })),
    forEveryChart('chart-files', ({ machine }) => filesOf(machine)),
  ];
}
