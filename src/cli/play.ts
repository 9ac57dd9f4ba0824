import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import type { Player } from '../../machines/core/schema.ts';
import { isGameId } from '../games/list.ts';
import { loadKit, openFound, randomSeed, type Opened } from '../games/open.ts';
import type { Language } from '../text/language.ts';
import { playerWords } from '../text/messages/players.ts';
import { printable } from '../text/printable.ts';
import { EXIT, Failure } from './failure.ts';
import { readGames } from './files.ts';
import { Keyboard } from './Keyboard.ts';
import { cliWords } from './messages.ts';
import { newGame, parsePlayer } from './newGame.ts';
import { print } from './output.ts';
import { SaveFile } from './SaveFile.ts';
import { TerminalTable } from './TerminalTable.ts';

export interface PlayOptions {
  readonly player?: readonly string[];
  readonly seed?: string;
  readonly game?: number;
}

const USUAL_SEATS = { duel: 2, house: 1 };

/** Fills the seats that the command left open. Only people are asked for names, never a script. */
async function seatPlayers(
  gameId: string,
  given: readonly string[],
  keyboard: Keyboard,
  language: Language,
): Promise<Player[]> {
  const { contest } = await loadKit(gameId);
  const { unnamed, defaultNames } = playerWords[language];
  const players = given.map(parsePlayer);
  for (let seat = players.length; seat < USUAL_SEATS[contest]; seat++) {
    const prompt = cliWords[language].play.askName(unnamed(seat), defaultNames[seat] ?? '');
    players.push(parsePlayer((keyboard.isLive && (await keyboard.ask(prompt))) || ''));
  }
  return players;
}

async function openFile(path: string, options: PlayOptions, language: Language): Promise<Opened> {
  const { usage, files } = cliWords[language];
  if (!existsSync(path)) throw new Failure(files.noGameOrFile(path));
  if (options.player ?? options.seed) throw new Failure(usage.onlyNewGames, EXIT.wrongCall);
  const games = await readGames(path, language);
  const found =
    games.length > 1 && options.game === undefined ? undefined : games[(options.game ?? 1) - 1];
  if (!found) throw new Failure(usage.chooseGame(games.length), EXIT.wrongCall);
  const opened = await openFound(found);
  if (!opened.ok) throw new Failure(`${path}: ${opened.problem[language]}`);
  return opened.value;
}

/** However the players leave an unfinished game, its moves are kept. */
async function keep(game: Opened, file: SaveFile, language: Language): Promise<void> {
  const words = cliWords[language].play;
  const isOver = game.match.toMove === null;
  if (!file.isBehind || (isOver && !file.hasPath)) return;
  const path = printable(await file.write());
  await print([words.saved(path), ...(isOver ? [] : [words.goOn(path)])]);
}

export async function play(
  target: string,
  options: PlayOptions,
  language: Language,
): Promise<void> {
  const keyboard = new Keyboard();
  try {
    const id = target.toLowerCase();
    if (isGameId(id) && options.game)
      throw new Failure(cliWords[language].usage.onlyFiles, EXIT.wrongCall);
    const { player = [], seed = randomSeed() } = options;
    const game = isGameId(id)
      ? await newGame(id, await seatPlayers(id, player, keyboard, language), seed, language)
      : await openFile(target, options, language);
    // A PGN may hold comments and other games, so only a save is ever written back.
    const isSave = !isGameId(id) && extname(id) === '.json';
    const file = new SaveFile(game, isSave ? target : undefined, language);
    const table = new TerminalTable(game, keyboard, file, language);
    await table.help();
    await table.run().finally(() => keep(game, file, language));
    if (keyboard.wasInterrupted) process.exitCode = EXIT.interrupted;
  } finally {
    keyboard.close();
  }
}
