import { existsSync, realpathSync, statSync } from 'node:fs';
import type { Ask } from '../../../machines/core/advisor.ts';
import type { Match } from '../../../machines/core/match.ts';
import { required } from '../../../machines/core/result.ts';
import { localAccess } from '../../../machines/host/access.ts';
import { privateHost, type Host } from '../../../machines/host/host.ts';
import { advise } from '../../advice/advisors.ts';
import { openFound } from '../../catalog/open.ts';
import type { Opened } from '../../catalog/opened.ts';
import { randomSeed } from '../../catalog/seed.ts';
import { COMPUTER_PACE, monotonicTime } from '../../table/time.ts';
import { printable } from '../../text/printable.ts';
import { checkEngines } from '../bots/Bot.ts';
import type { BotSource } from '../bots/entrant.ts';
import { EXIT, Failure, WrongCall } from '../failure.ts';
import { readGames } from '../io/files.ts';
import { shellWord } from '../io/output.ts';
import { cliWords } from '../messages/cli.ts';
import { language } from '../messages/language.ts';
import { gameNamed, namesGame } from '../setup/load.ts';
import { newGame, type SetupOptions } from '../setup/newGame.ts';
import { Computers } from './Computers.ts';
import { Keyboard } from './Keyboard.ts';
import { SaveFile, type OwnFile } from './SaveFile.ts';
import { botsFor, seatPlayers } from './seating.ts';
import { TerminalTable, type TableCommands } from './TerminalTable.ts';

interface PlayOptions extends SetupOptions {
  readonly player?: readonly string[];
  readonly seed?: string;
  readonly game?: number;
  readonly timeout?: number;
}

async function openFile(name: string, options: PlayOptions): Promise<[Opened, OwnFile?]> {
  const { usage, files } = cliWords;
  if (!existsSync(name)) throw new Failure(files.noGameOrFile(name));
  if (options.seed ?? options.seats ?? options.option) throw new WrongCall(usage.onlyNewGames);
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

/** What must follow the command for the same bots to play on. */
function botOptions({ setup }: Match, bots: readonly (BotSource | undefined)[]): string {
  const named = setup.players.flatMap(({ bot }, seat) =>
    bot ? (bots[seat]?.text ?? `:${bot}`) : [],
  );
  return bots.some(Boolean)
    ? named.map((text) => ` -p ${shellWord(printable(text))}`).join('')
    : '';
}

async function runTable(
  { match }: Opened,
  file: SaveFile,
  keyboard: Keyboard,
  computers: Computers,
): Promise<void> {
  const { game } = match;
  const time = monotonicTime;
  const ask: Ask = (question) => advise(game.id, question);
  let host: Host | undefined;
  const askComputer: Ask = (question, signal) =>
    computers.ask(required(host, 'a host').getSnapshot().context.match, question, signal);
  const pace = keyboard.isLive ? COMPUTER_PACE : undefined;
  const connect = privateHost(
    { match, time, ask: askComputer, store: (played) => file.keep(played), pace, clock: 'running' },
    localAccess(match, keyboard.isLive),
    (created) => (host = created),
  );
  const commands: TableCommands = {
    help: cliWords.play.commands,
    afterEnd: cliWords.play.afterEnd,
    allowsHints: () => match.setup.hints !== false,
    saveAs: async (name, askHost) => file.saveAs(await askHost(), name),
  };
  const table = new TerminalTable({ connect, ask, time }, game, keyboard, commands);
  try {
    await table.run();
  } finally {
    computers.stop();
    await file.close();
  }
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
    const { match } = opened;
    const saved = players ? undefined : match.setup.players;
    const bots = botsFor(match.game, options.player ?? [], saved);
    await checkEngines(bots, match.game);
    const file = new SaveFile(opened, own, botOptions(match, bots));
    await runTable(opened, file, keyboard, new Computers(match.game, bots, options.timeout));
    if (keyboard.wasInterrupted) process.exitCode = EXIT.interrupted;
  } finally {
    keyboard.close();
  }
}
