import type { Game } from '../../../machines/core/game.ts';
import { printable, printableJson } from '../../text/printable.ts';
import { namesOf } from '../../text/names.ts';
import { titleIn } from '../../text/title.ts';
import { contestOf, type ArenaOptions } from '../arena/contest.ts';
import { playAll } from '../arena/pool.ts';
import { scheduleOf, type GameRecord, type Schedule } from '../arena/schedule.ts';
import { labelOf, readEntrant, type Entrant } from '../bots/entrant.ts';
import { WrongCall } from '../failure.ts';
import { print } from '../io/output.ts';
import { barOf, ProgressDisplay } from '../io/progress.ts';
import { language } from '../messages/language.ts';
import { tournamentWords as words } from '../messages/tournament.ts';
import { gameNamed } from '../setup/load.ts';
import { seatCount } from '../setup/newGame.ts';
import { Folder, saveName } from './Folder.ts';
import { countGroupings, groupingsOf } from './groupings.ts';
import { forfeitCount, type Results } from './results.ts';
import { standingsOf } from './standings.ts';
import { resultLines, standingsSoFar } from './terminal.ts';

interface TournamentOptions extends ArenaOptions {
  readonly keep?: string;
}

const USUAL_GAMES = 20;
const LEAST_PLAYERS = 2;
/** Every game's record is kept in memory. */
const MOST_GAMES = 1_000_000;

/** By default the game's usual number, but no fewer than two and no more than there are players. */
function seatsFor(game: Game, players: number, options: TournamentOptions): number {
  const { min, max, usual = min } = game.players;
  const wanted = Math.min(Math.max(usual, LEAST_PLAYERS), max, players);
  const seats = seatCount(game, 0, { seats: options.seats ?? Math.max(wanted, min) });
  const needed = Math.max(seats, LEAST_PLAYERS);
  if (players < needed) throw new WrongCall(words.tooFewPlayers(needed));
  return seats;
}

function refuseNamesakes(entrants: readonly Entrant[]): void {
  const twice = entrants.find((one) =>
    entrants.some((other) => labelOf(other) === labelOf(one) && other.text !== one.text),
  );
  if (twice) throw new WrongCall(words.nameTwice(labelOf(twice)));
}

function scheduleFor(players: number, seats: number, games: number, seed: string): Schedule {
  const total = countGroupings(players, seats) * Math.ceil(games / seats) * seats;
  if (total > MOST_GAMES) throw new WrongCall(words.tooManyGames(total, MOST_GAMES));
  return scheduleOf(groupingsOf(players, seats, seed), games, seats);
}

/** No time is in it, so that a seed always gives the same line. */
function jsonOf(game: Game, seed: string, labels: readonly string[], results: Results): string {
  const players = results.rows.map((row) => {
    const { entrant, games, mean, interval, rating } = row;
    return { player: labels[entrant], games, mean, interval, rating, forfeits: forfeitCount(row) };
  });
  return printableJson({ game: game.id, seed, games: results.records.length, players });
}

/** Ctrl-C ends it early, with the result so far. */
export async function tournament(given: string, options: TournamentOptions): Promise<void> {
  const game = await gameNamed(given);
  const entrants = (options.player ?? []).map((word) => readEntrant(word, game));
  refuseNamesakes(entrants);
  const labels = entrants.map(labelOf);
  const names = namesOf(
    labels.map((name) => ({ name })),
    language,
  );
  const seats = seatsFor(game, entrants.length, options);
  const contest = await contestOf(game, entrants, seats, options);
  const schedule = scheduleFor(entrants.length, seats, options.games ?? USUAL_GAMES, contest.seed);
  const folder = options.keep === undefined ? undefined : new Folder(options.keep);

  const progress = new ProgressDisplay();
  const show = (soFar: readonly GameRecord[]): string[] => [
    barOf(soFar.length, schedule.games),
    ...standingsSoFar(names, standingsOf(names.length, soFar)),
  ];
  progress.show(() => show([]));
  const records = await playAll({
    contest: { ...contest, isTournament: true, keepsSaves: folder !== undefined },
    schedule,
    threads: options.threads,
    onGame({ save, ...record }, earlier) {
      if (save) folder?.keepSave(saveName(record.number, schedule.games), save);
      progress.show(() => show([...earlier, record]));
      return record;
    },
  }).finally(() => progress.clear());

  const results: Results = {
    title: titleIn(game, language),
    seed: printable(contest.seed),
    names,
    seats,
    timeoutSeconds: contest.timeoutSeconds,
    planned: schedule.games,
    records,
    rows: standingsOf(names.length, records),
  };
  // First the page, since a reader of our output may have gone.
  const kept = records.length > 0 ? folder : undefined;
  const page = kept?.keepPage((await import('./page/page.tsx')).pageOf(results));
  if (options.json) return print([jsonOf(game, contest.seed, labels, results)]);
  return print([...resultLines(results), ...(page ? ['', words.keptIn(printable(page))] : [])]);
}
