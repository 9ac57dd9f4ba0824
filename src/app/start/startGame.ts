import { navigate } from 'wouter/use-hash-location';
import type { Game } from '../../../machines/core/game.ts';
import { startMatch, type Match } from '../../../machines/core/match.ts';
import type { Details } from '../../../machines/core/save.ts';
import { completeSetup } from '../../../machines/core/setup.ts';
import type { GameTypes } from '../../../machines/core/types.ts';
import { randomSeed } from '../../catalog/seed.ts';
import { localTimestamp } from '../../text/dates.ts';
import { routes } from '../shell/routes.ts';
import { newId } from '../storage/entry.ts';
import { changeFor } from '../storage/summarize.ts';
import { storeGames } from '../storage/outbox.ts';

/** Stores a game under an id of its own, and goes to its table. */
export function storeAndOpen(match: Match, details: Details): void {
  const id = newId();
  const date = localTimestamp(new Date());
  void storeGames([changeFor(id, { match, date, played: true, ...details })]);
  navigate(routes.table(match.game.id, id));
}

export function startGame(
  game: Game,
  setup: GameTypes['setup'],
  details: Details = {},
  seed = randomSeed(),
): void {
  storeAndOpen(startMatch(game, seed, completeSetup(game, setup)), details);
}
