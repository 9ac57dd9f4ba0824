import type { AnyStateMachine } from 'xstate';
import { coachMachine } from '../../machines/blackjack/board/coach.ts';
import { repeatMachine } from '../../machines/blackjack/board/repeat.ts';
import { boardMachine } from '../../machines/chess/board/machine.ts';
import { loadPart } from '../../machines/core/game.ts';
import { hostMachine } from '../../machines/host/machine.ts';
import { roomMachine } from '../../machines/room/machine.ts';
import { GERMAN } from '../chart/messages/de/index.ts';
import { coach, repeat } from '../games/blackjack/messages/states.ts';
import { chessboard } from '../games/chess/messages/states.ts';
import { games } from '../games/index.ts';
import { connectionMachine } from '../online/machine.ts';
import { visitMachine } from '../online/visit/machine.ts';
import { dutiesMachine } from '../server/table/machine.ts';
import { tableMachine } from '../table/machine.ts';

interface ChartSource {
  readonly machine: AnyStateMachine;
  /** The descriptions of its states. */
  readonly german?: Readonly<Record<string, string>>;
}

const SHARED = [
  hostMachine,
  tableMachine,
  visitMachine,
  connectionMachine,
  roomMachine,
  dutiesMachine,
];

const ofGames = await Promise.all(
  games.map(async ({ load }) => {
    const { machine, descriptions } = (await load()).default;
    return { machine, german: (await loadPart(descriptions))?.de };
  }),
);

/** The charts that the workbench shows and `spieltisch chart` prints. */
export const ALL_CHARTS: readonly ChartSource[] = [
  ...ofGames,
  { machine: boardMachine, german: chessboard },
  { machine: repeatMachine, german: repeat },
  { machine: coachMachine, german: coach },
  ...SHARED.map((machine) => ({ machine, german: GERMAN[machine.id] })),
];
