import { navigate } from 'wouter/use-hash-location';
import type { GameTypes } from '../../machines/core/game.ts';
import { startMatch, type Match } from '../../machines/core/match.ts';
import type { Details } from '../../machines/core/save.ts';
import type { Kit } from '../games/kit.ts';
import { randomSeed } from '../games/seed.ts';
import { localTimestamp } from '../text/dates.ts';
import { routes } from './routes.ts';
import { changeFor, newId } from './storage/entry.ts';
import { keep } from './storage/outbox.ts';

/** Stores a game under an id of its own, and goes to its table. */
function begin(kit: Kit, match: Match, details: Details): void {
  const id = newId();
  const date = localTimestamp(new Date());
  void keep([changeFor(id, { kit, match, date, played: true, ...details })]);
  navigate(routes.table(kit.game.id, id));
}

/** From the middle of another game, which makes it practice. */
export function goOnFrom(kit: Kit, match: Match): void {
  begin(kit, match, { practice: true });
}

export function startGame(
  kit: Kit,
  setup: GameTypes['setup'],
  details: Details = {},
  seed = randomSeed(),
): void {
  begin(kit, startMatch(kit.game, seed, setup), details);
}
