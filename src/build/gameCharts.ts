import { coachMachine } from '../../machines/blackjack/board/coach.ts';
import { repeatMachine } from '../../machines/blackjack/board/repeat.ts';
import { boardMachine } from '../../machines/chess/board/machine.ts';
import { loadPart } from '../../machines/core/game.ts';
import { coach, repeat } from '../games/blackjack/messages/states.ts';
import { chessboard } from '../games/chess/messages/states.ts';
import { games } from '../games/index.ts';

// Run by the build, which cannot import a game as Node would.

const ofGames = await Promise.all(
  games.map(async ({ load }) => {
    const { machine, descriptions } = (await load()).default;
    return { machine, german: (await loadPart(descriptions))?.de };
  }),
);

export const charts = [
  ...ofGames,
  { machine: boardMachine, german: chessboard },
  { machine: repeatMachine, german: repeat },
  { machine: coachMachine, german: coach },
];
