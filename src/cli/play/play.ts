import { existsSync, realpathSync, statSync } from 'node:fs';
import type { Ask } from '../../../machines/core/advisor.ts';
import type { Game } from '../../../machines/core/game.ts';
import { fold, LEVELS, type Level, type Player } from '../../../machines/core/schema.ts';
import { localAccess } from '../../../machines/host/access.ts';
import { privateHost } from '../../../machines/host/host.ts';
import { advise } from '../../advice/advisors.ts';
import { openFound } from '../../catalog/open.ts';
import type { Opened } from '../../catalog/opened.ts';
import { randomSeed } from '../../catalog/seed.ts';
import { COMPUTER_PACE, monotonicTime } from '../../table/time.ts';
import { playerWords } from '../../text/messages/players.ts';
import { EXIT, Failure, WrongCall } from '../failure.ts';
import { readGames } from '../files.ts';
import { language } from '../language.ts';
import { gameNamed, namesGame } from '../load.ts';
import { cliWords } from '../messages/cli.ts';
import { newGame, seatCount, type SetupOptions } from '../newGame.ts';
import { Keyboard } from './Keyboard.ts';
import { SaveFile, type OwnFile } from './SaveFile.ts';
import { TerminalTable, type Venue } from './TerminalTable.ts';

export interface PlayOptions extends SetupOptions {
  readonly player?: readonly string[];
  readonly seed?: string;
  readonly game?: number;
}

const MISTYPED_LEVEL = /^:\p{L}+$/u;

/** Reads `Alice`, `:hard` and `Deep Thought:hard`. */
function parsePlayer(text: string, levels: readonly Level[]): Player {
  const bot = levels.find((level) => fold(text).endsWith(`:${fold(level)}`));
  return bot ? { name: text.slice(0, text.lastIndexOf(':')), bot } : { name: text };
}

/** Fills the seats that the command left open. Only people are asked for names, never a script. */
async function seatPlayers(
  game: Game,
  options: PlayOptions,
  keyboard: Keyboard,
): Promise<Player[]> {
  const { unnamed, defaultNames } = playerWords[language];
  const { levels = LEVELS } = game;
  const players = (options.player ?? []).map((text) => parsePlayer(text, levels));
  const seats = seatCount(game, players.length, options);
  for (let seat = players.length; seat < seats; seat++) {
    const prompt = cliWords.play.askName(unnamed(seat), defaultNames[seat] ?? unnamed(seat));
    players.push(parsePlayer((keyboard.isLive && (await keyboard.ask(prompt))) || '', levels));
  }
  const mistyped = players.find(({ name }) => MISTYPED_LEVEL.test(name));
  if (!mistyped) return players;
  throw new WrongCall(cliWords.usage.noLevel(mistyped.name, levels.join(', ')));
}

async function openFile(name: string, options: PlayOptions): Promise<[Opened, OwnFile?]> {
  const { usage, files } = cliWords;
  if (!existsSync(name)) throw new Failure(files.noGameOrFile(name));
  if (options.player ?? options.seed ?? options.seats ?? options.option)
    throw new WrongCall(usage.onlyNewGames);
  const { games, bareSave: content } = await readGames(name);
  const found =
    games.length > 1 && options.game === undefined ? undefined : games[(options.game ?? 1) - 1];
  if (!found) throw new WrongCall(usage.chooseGame(games.length));
  const opened = await openFound(found);
  if (!opened.ok) throw new Failure(`${name}: ${opened.problem[language]}`);
  // A game's own format may hold comments and other games, so only a save is ever written back.
  const isOwn = content !== undefined && statSync(name).isFile();
  return [opened.value, isOwn ? { name, path: realpathSync(name), content } : undefined];
}

async function sitDown({ match }: Opened, file: SaveFile, keyboard: Keyboard): Promise<void> {
  const { game } = match;
  const time = monotonicTime;
  const ask: Ask = (question) => advise(game.id, question);
  const pace = keyboard.isLive ? COMPUTER_PACE : undefined;
  const connect = privateHost(
    { match, time, ask, store: (played) => file.keep(played), pace, clock: 'running' },
    localAccess(match, keyboard.isLive),
  );
  const venue: Venue = {
    commands: cliWords.play.commands,
    allowsHints: () => match.setup.hints !== false,
    saveAs: async (name, askHost) => file.saveAs(await askHost(), name),
  };
  const table = new TerminalTable({ connect, ask, time }, game, keyboard, venue);
  await table.run().finally(() => file.close());
}

export async function play(target: string, options: PlayOptions): Promise<void> {
  const keyboard = new Keyboard();
  try {
    const game = namesGame(target) ? await gameNamed(target) : undefined;
    if (game && options.game) throw new WrongCall(cliWords.usage.onlyFiles);
    const { seed = randomSeed() } = options;
    const players = game && (await seatPlayers(game, options, keyboard));
    const [opened, own] = players
      ? [await newGame(game, players, { ...options, seed })]
      : await openFile(target, options);
    await sitDown(opened, new SaveFile(opened, own), keyboard);
    if (keyboard.wasInterrupted) process.exitCode = EXIT.interrupted;
  } finally {
    keyboard.close();
  }
}
