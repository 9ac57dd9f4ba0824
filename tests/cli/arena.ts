import { inFolder } from './call.ts';
import { scratch } from './run.ts';

const { playBatch } = await import('../../src/cli/arena/batch.ts');
const { contestOf } = await import('../../src/cli/arena/contest.ts');
const { readEntrant } = await import('../../src/cli/bots/entrant.ts');
const { gameNamed } = await import('../../src/cli/setup/load.ts');

/**
 * Plays games in one seating as a thread of `simulate` or `tournament` would, and gives their records.
 * Each bot is started once for all of them, where the commands would start it for almost every game.
 */
export function playGames(name, players, settings = {}) {
  const { games = 1, isTournament = false, cwd = scratch(), ...options } = settings;
  return inFolder(cwd, async () => {
    const game = await gameNamed(name);
    const entrants = players.map((player) => readEntrant(player, game));
    const seats = entrants.length;
    const contest = await contestOf(game, entrants, seats, { seed: 'a', timeout: 300, ...options });
    const fixtures = Array.from({ length: games }, (_, deal) => ({
      number: deal,
      deal,
      set: deal,
    }));
    const batch = { seating: [...entrants.keys()], rotations: 1, fixtures };
    const records = [];
    await playBatch({ ...contest, isTournament, keepsSaves: true }, batch, (record) =>
      records.push(record),
    );
    return records;
  });
}

/** The first seat's part in one game of `bot.mjs` with this source against other players. */
export async function playBot(source, game, others, settings) {
  const cwd = scratch({ 'bot.mjs': source });
  const [{ parts, save }] = await playGames(game, ['bot.mjs', ...others], { cwd, ...settings });
  return { ...parts[0], save };
}
