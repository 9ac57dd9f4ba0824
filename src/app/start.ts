import type { Game, GameTypes } from '../../machines/core/game.ts';
import { Match } from '../../machines/core/match.ts';
import { randomSeed } from '../games/open.ts';
import { openAtTable } from './routes.ts';

export function startGame(game: Game, setup: GameTypes['setup'], seed = randomSeed()): void {
  const match = new Match(game);
  match.start(seed, setup);
  openAtTable(match);
}
