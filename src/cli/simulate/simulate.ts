import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { Language } from '../../../machines/core/language.ts';
import { present, type Result } from '../../../machines/core/result.ts';
import { LEVELS, type Level } from '../../../machines/core/schema.ts';
import { randomSeed } from '../../catalog/seed.ts';
import { printable, printableJson } from '../../text/printable.ts';
import { EXIT, Failure } from '../failure.ts';
import { gameNamed } from '../load.ts';
import { cliWords } from '../messages/cli.ts';
import { newGame } from '../newGame.ts';
import { print } from '../output.ts';
import { DealPool } from './pool.ts';
import { lineOf, scoreOf, showProgress } from './report.ts';
import type { Deal, Entrant, Foul, Share } from './task.ts';

export interface SimulateOptions {
  readonly players?: string;
  readonly games?: number;
  readonly seed?: string;
  readonly threads?: number;
  readonly timeout?: number;
  readonly json?: boolean;
}

type Outcome = Result<Share[], Foul>;

const USUAL_GAMES = 100;
const USUAL_PLAYERS = { duel: 'medium,easy', house: 'hard' };
const USUAL_TIMEOUT_SECONDS = 10;

function readEntrant(word: string, levels: readonly Level[], language: Language): Entrant {
  const name = word.trim();
  const level = levels.find((known) => known === name.toLowerCase());
  if (level) return { name: level, level };
  if (name !== '' && existsSync(name)) return { name, path: resolve(name) };
  throw new Failure(cliWords[language].usage.level(word, levels.join(', ')), EXIT.wrongCall);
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
  deal: Deal,
  asJson: boolean,
): Promise<void> {
  const words = cliWords[deal.language].bot;
  const { name: player } = present(deal.entrants[entrant], 'an entrant');
  process.exitCode = EXIT.badInput;
  console.error(`spieltisch: ${printable(`${player}: ${reason}`)}`);
  console.error(`${words.shownBy}\n${printableJson(save)}`);
  if (asJson) await print([printableJson({ error: reason, player, save })]);
}

/** Ctrl-C ends it early, with the result so far. */
export async function simulate(
  given: string,
  options: SimulateOptions,
  language: Language,
): Promise<void> {
  const game = await gameNamed(given, language);
  const {
    players = USUAL_PLAYERS[game.measure ? 'house' : 'duel'],
    seed = randomSeed(),
    json = false,
  } = options;
  const { levels = LEVELS } = game;
  const entrants = players.split(',').map((word) => readEntrant(word, levels, language));
  // Too many or too few for the game is a wrong call, and is said before any thread starts.
  await newGame(
    game.id,
    entrants.map(() => ({ name: '' })),
    seed,
    language,
  );

  const order = [...entrants.keys()];
  const seatings = !game.measure ? [order, order.toReversed()] : [order];
  const dealOf = (number: number): Deal => {
    return {
      number,
      game: game.id,
      seed: `${seed} ${number * seatings.length}`,
      entrants,
      seatings,
      language,
    };
  };
  const count = Math.ceil((options.games ?? USUAL_GAMES) / seatings.length);
  const outcomes = await playDeals(dealOf, count, options);
  const deals: Share[][] = [];
  for (const outcome of outcomes) {
    if (!outcome.ok) return reportFoul(outcome.problem, dealOf(0), json);
    deals.push(outcome.value);
  }

  if (deals.length === 0) return undefined;
  const games = deals.length * seatings.length;
  const sharesOf = (index: number): Share[] => deals.flatMap((shares) => shares[index] ?? []);
  if (json) {
    const scores = entrants.map(({ name }, index) => scoreOf(name, sharesOf(index), game));
    return print([printableJson({ game: game.id, seed, games, players: scores })]);
  }
  const words = cliWords[language].simulate;
  const lines = entrants.map(({ name }, index) => lineOf(name, sharesOf(index), game, language));
  return print([
    words.heading(game.id, games, printable(seed)),
    words[game.measure ? 'house' : 'duel'],
    ...lines,
  ]);
}
