import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { Game } from '../../../machines/core/game.ts';
import { present } from '../../../machines/core/result.ts';
import { fold, LEVELS, type Level } from '../../../machines/core/schema.ts';
import { measureOf, measureWords } from '../../advice/measures.ts';
import { randomSeed } from '../../catalog/seed.ts';
import { printable, printableJson } from '../../text/printable.ts';
import { EXIT, Failure, WrongCall } from '../failure.ts';
import { language } from '../language.ts';
import { gameNamed } from '../load.ts';
import { cliWords } from '../messages/cli.ts';
import { newGame, seatCount, type SetupOptions } from '../newGame.ts';
import { print } from '../output.ts';
import { DealPool } from './pool.ts';
import { lineOf, scoreOf, showProgress } from './report.ts';
import type { Deal, Entrant, Foul, Outcome, Share } from './task.ts';

export interface SimulateOptions extends SetupOptions {
  readonly players?: string;
  readonly games?: number;
  readonly seed?: string;
  readonly threads?: number;
  readonly timeout?: number;
  readonly json?: boolean;
}

const USUAL_GAMES = 100;
const USUAL_TIMEOUT_SECONDS = 10;

function readEntrant(word: string, levels: readonly Level[]): Entrant {
  const name = word.trim();
  const level = levels.find((known) => fold(known) === fold(name));
  if (level) return { name: level, level };
  if (name !== '' && existsSync(name)) return { name, path: resolve(name) };
  throw new WrongCall(cliWords.usage.level(word, levels.join(', ')));
}

/** By default the strongest level plays alone, or the medium one against the weakest. The last fills `--seats`. */
function entrantsOf(game: Game, options: SimulateOptions): Entrant[] {
  const { levels = LEVELS } = game;
  const read = (word = ''): Entrant => readEntrant(word, levels);
  const named = options.players?.split(',').map(read);
  const length = seatCount(game, named?.length ?? 1, { seats: options.seats ?? named?.length });
  const favourite = length > 1 && levels.includes('medium') ? 'medium' : levels.at(-1);
  const listed = named ?? [favourite, levels[0]].map(read);
  return Array.from({ length }, (_, seat) => present(listed[seat] ?? listed.at(-1), 'an entrant'));
}

/**
 * Deals are handed out in order and kept by their number, so neither the count of threads nor their
 * speed changes the result. A foul ends the handing out, and Ctrl-C the waiting too.
 */
async function playDeals(
  dealOf: (number: number) => Deal,
  count: number,
  { threads = availableParallelism(), timeout = USUAL_TIMEOUT_SECONDS }: SimulateOptions,
): Promise<Outcome[]> {
  const { length: gamesPerDeal } = dealOf(0).seatings;
  const lanes = Math.min(threads, count);
  const pool = new DealPool(lanes, timeout);
  const outcomes: Outcome[] = [];
  let [next, done, last] = [0, 0, count];
  const interrupted = new Promise<void>((stop) =>
    process.once('SIGINT', () => {
      process.exitCode = EXIT.interrupted;
      last = next;
      stop();
    }),
  );

  async function keepBusy(): Promise<void> {
    while (next < last) {
      const number = next++;
      const outcome = await pool.play(dealOf(number));
      outcomes[number] = outcome;
      if (!outcome.ok) last = next;
      showProgress(++done * gamesPerDeal, count * gamesPerDeal);
    }
  }

  try {
    showProgress(0, count * gamesPerDeal);
    await Promise.race([Promise.all(Array.from({ length: lanes }, keepBusy)), interrupted]);
    const unfinished = outcomes.findIndex((outcome) => outcome === undefined);
    return outcomes.slice(0, unfinished === -1 ? undefined : unfinished);
  } finally {
    showProgress(count, count);
    await pool.close();
  }
}

async function reportFoul(
  { entrant, reason, save }: Foul,
  entrants: readonly Entrant[],
  asJson: boolean,
): Promise<void> {
  const { name: player } = present(entrants[entrant], 'an entrant');
  process.exitCode = EXIT.badInput;
  console.error(`spieltisch: ${printable(`${player}: ${reason}`)}`);
  console.error(`${cliWords.bot.shownBy}\n${printableJson(save)}`);
  if (asJson) await print([printableJson({ error: reason, player, save })]);
}

/** Ctrl-C ends it early, with the result so far. */
export async function simulate(given: string, options: SimulateOptions): Promise<void> {
  const game = await gameNamed(given);
  const { seed = randomSeed(), json = false, option } = options;
  const entrants = entrantsOf(game, options);
  // A setup that the game refuses is a wrong call, and is said before any thread starts.
  const nameless = entrants.map(() => ({ name: '' }));
  await newGame(game, nameless, { seed, option });

  const { isShare, seatsAreAlike } = measureOf(game, entrants.length);
  const order = [...entrants.keys()];
  const rotations = order.map((shift) => order.map((seat) => (seat + shift) % order.length));
  const seatings = seatsAreAlike ? [order] : rotations;
  const common = { game: game.id, option, entrants, seatings };
  const dealOf = (number: number): Deal => ({
    ...common,
    number,
    seed: `${seed} ${number * seatings.length}`,
  });
  const count = Math.ceil((options.games ?? USUAL_GAMES) / seatings.length);
  const outcomes = await playDeals(dealOf, count, options);
  const deals: Share[][] = [];
  for (const outcome of outcomes) {
    if (outcome.ok) deals.push(outcome.value);
    else if ('fault' in outcome.problem) throw new Failure(outcome.problem.fault);
    else return reportFoul(outcome.problem, entrants, json);
  }

  if (deals.length === 0) return undefined;
  const games = deals.length * seatings.length;
  const sharesOf = (index: number): Share[] => deals.flatMap((shares) => shares[index] ?? []);
  const scores = entrants.map(({ name }, index) => scoreOf(name, sharesOf(index), isShare));
  if (json) return print([printableJson({ game: game.id, seed, games, players: scores })]);
  const words = cliWords.simulate;
  const wording = measureWords(game, entrants.length, language);
  return print([
    words.heading(game.id, games, printable(seed)),
    wording.heading + (seatings.length > 1 ? ` ${words.rotation(seatings.length)}` : ''),
    ...scores.map((score, index) => lineOf(score, sharesOf(index), wording)),
  ]);
}
