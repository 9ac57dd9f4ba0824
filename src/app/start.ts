import { navigate } from 'wouter/use-hash-location';
import type { GameTypes } from '../../machines/core/game.ts';
import { startMatch, type Match } from '../../machines/core/match.ts';
import type { Kit } from '../games/kit.ts';
import { randomSeed } from '../games/seed.ts';
import { localTimestamp } from '../text/dates.ts';
import { routes } from './routes.ts';
import { changeFor, newId } from './storage/entry.ts';
import { keep } from './storage/outbox.ts';

/** Stores a game under an id of its own, and goes to its table. */
export function goOnFrom(kit: Kit, match: Match, id = newId()): void {
  void keep([changeFor(id, { kit, match, date: localTimestamp(new Date()) }, true)]);
  navigate(routes.table(kit.game.id, id));
}

export function startGame(
  kit: Kit,
  setup: GameTypes['setup'],
  seed = randomSeed(),
  id?: string,
): void {
  goOnFrom(kit, startMatch(kit.game, seed, setup), id);
}
