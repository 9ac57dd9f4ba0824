import { resolve } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import type { AnyStateMachine } from 'xstate';
import type { Game } from '../../machines/core/game.ts';
import { outlineOf } from '../../machines/core/outline.ts';
import { hostMachine } from '../../machines/host/machine.ts';
import { roomMachine } from '../../machines/room/machine.ts';
import { GAME_IDS } from '../games/list.ts';
import { connectionMachine } from '../online/machine.ts';
import { tableMachine } from '../table/machine.ts';
import { filesOf } from './chart-files.ts';
import { layOut } from './diagrams.ts';
import { virtualData } from './virtual-data.ts';

async function gameMachine(id: string, watch: (file: string) => void): Promise<AnyStateMachine> {
  watch(resolve(`machines/${id}/machine.ts`));
  const { module } = await runnerImport<{ game: Game }>(resolve(`machines/${id}/game.ts`));
  return module.game.machine;
}

function forEveryChart(
  name: string,
  compute: (machine: AnyStateMachine) => Promise<unknown>,
): Plugin {
  return virtualData(name, async (watch) => {
    const games = await Promise.all(GAME_IDS.map((id) => gameMachine(id, watch)));
    const machines = [...games, hostMachine, tableMachine, connectionMachine, roomMachine];
    return Object.fromEntries(
      await Promise.all(machines.map(async (machine) => [machine.id, await compute(machine)])),
    );
  });
}

/** Every chart as data for the diagram, and as files to take away. */
export function charts(): Plugin[] {
  return [
    forEveryChart('diagrams', async (machine) => ({
      layout: await layOut(machine),
      outline: outlineOf(machine),
    })),
    forEveryChart('chart-files', filesOf),
  ];
}
