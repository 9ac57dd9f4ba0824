import { hostMachine } from '../../machines/host/machine.ts';
import { roomMachine } from '../../machines/room/machine.ts';
import { connectionMachine } from '../../src/online/machine.ts';
import { visitMachine } from '../../src/online/visit/machine.ts';
import { dutiesMachine } from '../../src/server/table/machine.ts';
import { tableMachine } from '../../src/table/machine.ts';
import { games } from './games.ts';

const AROUND_A_GAME = [
  hostMachine,
  tableMachine,
  roomMachine,
  visitMachine,
  connectionMachine,
  dutiesMachine,
];

/** The games' charts, and those that every game has around it. */
export const MAIN_CHARTS = [
  ...Object.values(games).map(({ machine }) => machine),
  ...AROUND_A_GAME,
];
