import type { Game } from '../../../machines/core/game.ts';
import type { MeasureWords } from '../../../machines/core/measure.ts';
import { required } from '../../../machines/core/result.ts';
import { LEVELS } from '../../../machines/core/schema.ts';
import { measureOf, measureWords } from '../../advice/measures.ts';
import { formats } from '../../text/format.ts';
import { printable, printableJson } from '../../text/printable.ts';
import { contestOf, type ArenaOptions } from '../arena/contest.ts';
import { hasFoul, playAll } from '../arena/pool.ts';
import { scheduleOf, type GameRecord } from '../arena/schedule.ts';
import { msPerDecision, meanResultOf, sum, type MeanResult } from '../arena/statistics.ts';
import { labelOf, readEntrant, type Entrant } from '../bots/entrant.ts';
import { EXIT } from '../failure.ts';
import { print } from '../io/output.ts';
import { barOf, ProgressDisplay } from '../io/progress.ts';
import { botWords } from '../messages/bots.ts';
import { cliWords } from '../messages/cli.ts';
import { language } from '../messages/language.ts';
import { gameNamed } from '../setup/load.ts';
import { seatCount } from '../setup/newGame.ts';

interface SimulateOptions extends ArenaOptions {
  readonly players?: string;
}

interface PlayerResult extends MeanResult {
  readonly player: string;
  readonly decisions: number;
  readonly paceMs: number;
}

const USUAL_GAMES = 100;
const words = cliWords.simulate;

/** By default the strongest level plays alone, or the medium one against the weakest. The last fills `--seats`. */
function entrantsOf(game: Game, options: SimulateOptions): Entrant[] {
  const { levels = LEVELS } = game;
  const read = (word = ''): Entrant => readEntrant(word, game);
  const given = [...(options.players?.split(',') ?? []), ...(options.player ?? [])];
  const named = given.length > 0 ? given.map(read) : undefined;
  const length = seatCount(game, named?.length ?? 1, { seats: options.seats ?? named?.length });
  const favourite = length > 1 && levels.includes('medium') ? 'medium' : levels.at(-1);
  const listed = named ?? [favourite, levels[0]].map(read);
  return Array.from({ length }, (_, seat) => required(listed[seat] ?? listed.at(-1), 'an entrant'));
}

async function reportFoul(
  { parts, save }: GameRecord,
  entrants: readonly Entrant[],
  asJson: boolean,
): Promise<void> {
  const { entrant, foul } = required(
    parts.find((part) => part.foul),
    'a foul',
  );
  const player = labelOf(required(entrants[entrant], 'an entrant'));
  process.exitCode = EXIT.badInput;
  console.error(`spieltisch: ${printable(`${player}: ${foul?.reason}`)}`);
  console.error(`${botWords.shownBy}\n${printableJson(save)}`);
  if (asJson) await print([printableJson({ error: foul?.reason, player, save })]);
}

function resultsOf(
  entrants: readonly Entrant[],
  records: readonly GameRecord[],
  isShare?: boolean,
): PlayerResult[] {
  return entrants.map((entrant, index) => {
    const own = records.flatMap(({ set, parts }) =>
      parts.filter((part) => part.entrant === index).map((part) => ({ ...part, set })),
    );
    const decisions = sum(own.map((part) => part.decisions));
    return {
      player: labelOf(entrant),
      ...meanResultOf(own, isShare),
      decisions,
      paceMs: msPerDecision(own),
    };
  });
}

function describe(
  { player, mean, interval, paceMs }: PlayerResult,
  { result: show }: MeasureWords,
): string {
  const range = interval ? words.interval(show(interval[0]), show(interval[1])) : words.tooFew;
  const pace = words.pace(formats[language].number(Math.round(paceMs)));
  return `${printable(player)}: ${show(mean)} (${range}), ${pace}`;
}

/** Ctrl-C ends it early, with the result so far. */
export async function simulate(given: string, options: SimulateOptions): Promise<void> {
  const game = await gameNamed(given);
  const entrants = entrantsOf(game, options);
  const contest = await contestOf(game, entrants, entrants.length, options);
  const { isShare, seatsAreAlike } = measureOf(game, entrants.length);
  const rotations = seatsAreAlike ? 1 : entrants.length;
  const schedule = scheduleOf([[...entrants.keys()]], options.games ?? USUAL_GAMES, rotations);

  const progress = new ProgressDisplay();
  const records = await playAll({
    contest: { ...contest, isTournament: false, keepsSaves: false },
    schedule,
    threads: options.threads,
    onGame(record, { length }) {
      if (process.stderr.isTTY) progress.show(() => [barOf(length + 1, schedule.games)]);
      return record;
    },
  }).finally(() => progress.clear());

  const fouled = records.find(hasFoul);
  if (fouled) return reportFoul(fouled, entrants, options.json ?? false);
  if (records.length === 0) return undefined;
  const [{ seed }, { length: games }] = [contest, records];
  const lines = resultsOf(entrants, records, isShare);
  // No time is in it, so that a seed always gives the same line.
  const players = lines.map(({ paceMs: _, ...line }) => line);
  if (options.json) return print([printableJson({ game: game.id, seed, games, players })]);
  const wording = measureWords(game, entrants.length, language);
  return print([
    words.heading(game.id, games, printable(seed)),
    wording.heading + (rotations > 1 ? ` ${words.rotation(rotations)}` : ''),
    ...lines.map((line) => describe(line, wording)),
  ]);
}
