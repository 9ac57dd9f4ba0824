import { setImmediate as breathe } from 'node:timers/promises';
import { LEVELS, type Level } from '../../machines/core/schema.ts';
import type { Kit } from '../games/kit.ts';
import { isGameId } from '../games/list.ts';
import { loadKit, randomSeed } from '../games/open.ts';
import { formats } from '../text/format.ts';
import type { Language } from '../text/language.ts';
import { printable } from '../text/printable.ts';
import { explain } from '../text/problems.ts';
import { EXIT, Failure } from './failure.ts';
import { cliWords } from './messages.ts';
import { newGame } from './newGame.ts';
import { print } from './output.ts';
import { estimate } from './statistics.ts';
import { computerMove } from './status.ts';

export interface SimulateOptions {
  readonly players?: string;
  readonly games?: number;
  readonly seed?: string;
}

interface Entrant {
  readonly level: Level;
  /** One for each deal: the mean of its games. */
  readonly samples: number[];
  decisions: number;
  ms: number;
}

const USUAL_GAMES = 100;
const USUAL_PLAYERS = { duel: 'medium,easy', house: 'hard' };
/** What never happened in n tries may still happen 3 times in n, at 95%. */
const UNSEEN_RATE = 3;
const BAR_WIDTH = 30;

function readEntrants(text: string, language: Language): Entrant[] {
  return text.split(',').map((word) => {
    const level = LEVELS.find((known) => known === word.trim().toLowerCase());
    if (!level) throw new Failure(cliWords[language].usage.level(word), EXIT.wrongCall);
    return { level, samples: [], decisions: 0, ms: 0 };
  });
}

function showProgress(done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  process.stderr.write(done < total ? `\r${bar} ${done}/${total}` : '\r\u001B[K');
}

async function playGame(
  kit: Kit,
  seated: readonly Entrant[],
  seed: string,
  language: Language,
): Promise<number[]> {
  const players = seated.map(({ level }) => ({ name: '', bot: level }));
  const { match } = await newGame(kit.game.id, players, seed, language);
  while (match.toMove !== null) {
    const entrant = seated[match.toMove];
    const start = performance.now();
    const played = match.play((await computerMove(match)) ?? '');
    if (!played.ok) throw new Failure(explain(played.problem, language, kit));
    if (!entrant) continue;
    entrant.decisions++;
    entrant.ms += performance.now() - start;
  }
  return kit.results(match);
}

async function playDeal(
  kit: Kit,
  seatings: readonly Entrant[][],
  seed: string,
  language: Language,
): Promise<void> {
  const totals = new Map<Entrant, number>();
  for (const seated of seatings) {
    const results = await playGame(kit, seated, seed, language);
    for (const [seat, entrant] of seated.entries()) {
      totals.set(entrant, (totals.get(entrant) ?? 0) + (results[seat] ?? 0));
    }
  }
  for (const [entrant, total] of totals) entrant.samples.push(total / seatings.length);
}

function reportOn(
  { level, samples, decisions, ms }: Entrant,
  kit: Kit,
  language: Language,
): string {
  const words = cliWords[language].simulate;
  const { share, margin: signed, number } = formats[language];
  const isDuel = kit.contest === 'duel';
  const show = (value: number): string =>
    isDuel ? share(Math.min(1, Math.max(0, value))) : signed(value);
  const { mean, margin: spread } = estimate(samples);
  const margin = isDuel && spread === 0 ? UNSEEN_RATE / samples.length : spread;
  const interval =
    margin === null ? words.tooFew : words.interval(show(mean - margin), show(mean + margin));
  return `${level}: ${show(mean)} (${interval}), ${words.pace(number(Math.round(ms / decisions)))}`;
}

/** Ctrl-C ends it early, with the result so far. */
export async function simulate(
  game: string,
  options: SimulateOptions,
  language: Language,
): Promise<void> {
  const id = game.toLowerCase();
  if (!isGameId(id))
    throw new Failure(explain({ type: 'unknownGame', game }, language), EXIT.wrongCall);
  const kit = await loadKit(id);
  const {
    players = USUAL_PLAYERS[kit.contest],
    games = USUAL_GAMES,
    seed = randomSeed(),
  } = options;
  const entrants = readEntrants(players, language);
  const seatings = kit.contest === 'duel' ? [entrants, entrants.toReversed()] : [entrants];
  const total = Math.ceil(games / seatings.length) * seatings.length;

  process.once('SIGINT', () => (process.exitCode = EXIT.interrupted));
  let played = 0;
  do {
    showProgress(played, total);
    await playDeal(kit, seatings, `${seed} ${played}`, language);
    played += seatings.length;
    await breathe();
  } while (played < total && process.exitCode !== EXIT.interrupted);
  showProgress(total, total);

  const words = cliWords[language].simulate;
  const reports = entrants.map((entrant) => reportOn(entrant, kit, language));
  await print([words.heading(id, played, printable(seed)), words[kit.contest], ...reports]);
}
