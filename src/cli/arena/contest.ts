import type { Game } from '../../../machines/core/game.ts';
import { randomSeed } from '../../catalog/seed.ts';
import { checkEngines } from '../bots/Bot.ts';
import { USUAL_TIMEOUT_SECONDS } from '../bots/driver.ts';
import type { Entrant } from '../bots/entrant.ts';
import { WrongCall } from '../failure.ts';
import { botWords } from '../messages/bots.ts';
import { newGame, type SetupOptions } from '../setup/newGame.ts';
import type { Contest } from './schedule.ts';

/** What `simulate` and `tournament` both take. */
export interface ArenaOptions extends SetupOptions {
  readonly player?: readonly string[];
  readonly games?: number;
  readonly seed?: string;
  readonly threads?: number;
  readonly timeout?: number;
  readonly startup?: number;
  readonly json?: boolean;
}

/** Refuses wrong arguments here, before any thread starts. */
export async function contestOf(
  game: Game,
  entrants: readonly Entrant[],
  seats: number,
  options: ArenaOptions,
): Promise<Omit<Contest, 'isTournament' | 'keepsSaves'>> {
  const { seed = randomSeed(), option, timeout = USUAL_TIMEOUT_SECONDS, startup } = options;
  const nameless = Array.from({ length: seats }, () => ({ name: '' }));
  const { match } = await newGame(game, nameless, { seed, option });
  if (match.setup.clock) throw new WrongCall(botWords.noClock);
  await checkEngines(entrants, game);
  return {
    game: game.id,
    seed,
    option,
    entrants,
    timeoutSeconds: timeout,
    startupSeconds: startup,
  };
}
