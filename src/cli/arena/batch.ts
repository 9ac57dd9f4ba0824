import { toSave, type Match } from '../../../machines/core/match.ts';
import { resume } from '../../../machines/core/resume.ts';
import { required } from '../../../machines/core/result.ts';
import type { Save } from '../../../machines/core/save.ts';
import { loadGame } from '../../catalog/list.ts';
import { Bot } from '../bots/Bot.ts';
import type { Entrant } from '../bots/entrant.ts';
import { playerOf } from '../bots/player.ts';
import { newGame } from '../setup/newGame.ts';
import { playGame } from './game.ts';
import type { Batch, Contest, GameRecord } from './schedule.ts';

/** A bot's seat is saved as a person's, so that no level is credited with its moves and `pipe` stops there. */
function saveOf(match: Match, seated: readonly Entrant[]): Save {
  const asPlayed = toSave(match);
  const players = match.setup.players.map((player, seat) =>
    seated[seat]?.kind === 'level' ? player : { ...player, bot: undefined },
  );
  const save = { ...asPlayed, setup: { ...match.setup, players } };
  // A chart may treat a person otherwise.
  return resume(match.game, save).ok ? save : asPlayed;
}

export async function playBatch(
  contest: Contest,
  batch: Batch,
  onGame: (record: GameRecord) => void,
): Promise<void> {
  const { isTournament, startupSeconds, option } = contest;
  const game = await loadGame(contest.game);
  const seated = batch.seating.map((index) => required(contest.entrants[index], 'an entrant'));
  const players = seated.map((entrant) => playerOf(entrant, game));
  const options = { game, echoes: !isTournament, startupSeconds };
  const bots = seated.map((each) => (each.kind === 'level' ? undefined : new Bot(each, options)));
  try {
    for (const fixture of batch.fixtures) {
      const seed = `${contest.seed} ${fixture.deal * batch.rotations}`;
      const { match: start } = await newGame(game, players, { seed, option });
      const { match, parts } = await playGame(start, bots, contest);
      const endsRun = !isTournament && parts.some(({ foul }) => foul);
      const record: GameRecord = {
        ...fixture,
        parts: parts.map((part, seat) => ({ ...part, entrant: batch.seating[seat] ?? 0 })),
        save: contest.keepsSaves || endsRun ? saveOf(match, seated) : undefined,
      };
      onGame(record);
      if (endsRun) return;
    }
  } finally {
    for (const bot of bots) bot?.stop();
  }
}
