import { use } from 'react';
import type { AnyStateMachine } from 'xstate';
import { loadPart } from '../../machines/core/game.ts';
import { outlineOf } from '../../machines/core/outline.ts';
import type { Chart, ChartFiles } from '../chart/layout.ts';
import { GERMAN } from '../chart/messages/de/index.ts';
import type { Watched } from '../chart/watched.ts';
import { filesOf } from './chart-files.ts';
import { layOut } from './diagrams.ts';

// `#charts` in the library, which cannot know its user's charts. The page lays them out.

const charts = new WeakMap<AnyStateMachine, Promise<Chart>>();
const files = new WeakMap<AnyStateMachine, Promise<ChartFiles>>();

async function chartOf(machine: AnyStateMachine, game?: Watched['game']): Promise<Chart> {
  const german = game ? (await loadPart(game.descriptions))?.de : GERMAN[machine.id];
  return { layout: await layOut(machine), outline: outlineOf(machine, german) };
}

function useOnce<Value>(
  known: WeakMap<AnyStateMachine, Promise<Value>>,
  machine: AnyStateMachine,
  compute: () => Promise<Value>,
): Value {
  const value = known.get(machine) ?? compute();
  known.set(machine, value);
  return use(value);
}

export function useChart(machine: AnyStateMachine, game?: Watched['game']): Chart {
  return useOnce(charts, machine, () => chartOf(machine, game));
}

export function useChartFiles(machine: AnyStateMachine): ChartFiles {
  const { layout } = useChart(machine);
  return useOnce(files, machine, () => filesOf(machine, layout));
}
