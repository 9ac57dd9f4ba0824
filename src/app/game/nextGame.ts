import { navigate } from 'wouter/use-hash-location';
import { isSlow } from '../../../machines/core/clock.ts';
import { rematchOf } from '../../../machines/core/setup.ts';
import { withNumberedNames } from '../../text/names.ts';
import { say } from '../../ui/toasts.ts';
import { appWords } from '../shell/messages.ts';
import { routes } from '../shell/routes.ts';
import { startGame } from '../start/startGame.ts';
import { readSavedGames } from '../storage/listing.ts';
import type { Slot } from '../storage/slot.ts';

/** Starts a rematch, or the next game of a match. If that game exists already, it is opened. */
export async function playNext({ id, game: opened }: Slot, seen: object): Promise<void> {
  const { match, practice } = opened;
  const { game } = match;
  if (game.series?.(match.setup, match.snapshot)?.isLast !== false) {
    const players = withNumberedNames(match.setup.players);
    // Days for a move make no sense at one screen.
    const clock = isSlow(match.setup.clock) ? undefined : match.setup.clock;
    return startGame(game, rematchOf(game, { ...match.setup, players, clock }, seen));
  }

  const { games, hasFailed } = await readSavedGames();
  const nextId = games.find((listed) => listed.id === id)?.nextId;
  if (nextId !== undefined) return navigate(routes.table(game.id, nextId));
  if (hasFailed) return say(appWords, 'notRead');
  if (match.setup.online && !practice) return say(appWords, 'matchIsElsewhere');
  return startGame(game, rematchOf(game, match.setup, seen), { practice });
}
