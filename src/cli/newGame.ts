import type { Language } from '../../machines/core/language.ts';
import { FORMAT } from '../../machines/core/save.ts';
import { type Level, type Player } from '../../machines/core/schema.ts';
import { openSave, type Opened } from '../catalog/open.ts';
import { withDefaultNames } from '../text/names.ts';
import { EXIT, Failure } from './failure.ts';

/** Reads `Alice`, `:hard` and `Deep Thought:hard`. */
export function parsePlayer(text: string, levels: readonly Level[]): Player {
  const bot = levels.find((level) => text.toLowerCase().endsWith(`:${level}`));
  return bot ? { name: text.slice(0, text.lastIndexOf(':')), bot } : { name: text };
}

/** Starts a game from the arguments of a command, so a setup that is refused is a wrong call. */
export async function newGame(
  game: string,
  players: readonly Player[],
  seed: string,
  language: Language,
): Promise<Opened> {
  const setup = { players: withDefaultNames(players, language) };
  const opened = await openSave({
    format: FORMAT,
    game: game.toLowerCase(),
    seed,
    setup,
    moves: [],
  });
  if (!opened.ok) throw new Failure(opened.problem[language], EXIT.wrongCall);
  return opened.value;
}
