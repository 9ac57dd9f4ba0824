import { existsSync, realpathSync } from 'node:fs';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import * as v from 'valibot';
import { assertGame } from '../../../machines/core/assertGame.ts';
import type { Game } from '../../../machines/core/game.ts';
import { messageOf } from '../../../machines/core/result.ts';
import { isGameId, loadGame, setGames, type Listing } from '../../catalog/list.ts';
import { unknownGame } from '../../catalog/open.ts';
import { games as builtIn } from '../../games/index.ts';
import { printable } from '../../text/printable.ts';
import { explain } from '../../text/problems.ts';
import { Failure, WrongCall } from '../failure.ts';
import { shellWord } from '../io/output.ts';
import { language } from '../messages/language.ts';
import { loadWords as words } from '../messages/load.ts';

// The command line's list: the games of the modules that it was given, and then ours.

const MODULE_NAME = /\.[cm]?[jt]sx?$/i;
/** Every thread gets a copy of the paths under this key. */
const PATHS = 'spieltisch.modules';

const loaded = new Map<string, Game>();

/** The games that came from modules, by the modules' real paths. */
export function loadedModules(): ReadonlyMap<string, Game> {
  return loaded;
}

/** Undefined for a game that is built in. */
export function modulePathOf(id: string | undefined): string | undefined {
  return [...loaded].find(([, game]) => game.id === id)?.[0];
}

/** What must follow a command for it to know this game, if anything. */
export function loadOption(id: string | undefined): string {
  const path = modulePathOf(id);
  return path === undefined ? '' : ` --load ${shellWord(printable(path))}`;
}

function listingOf(game: Game): Listing {
  return { id: game.id, title: game.title, load: () => Promise.resolve({ default: game }) };
}

function publishList(): void {
  setGames([...[...loaded.values()].map(listingOf), ...builtIn]);
  setEnvironmentData(PATHS, [...loaded.keys()]);
}

/** Imports a module that may be TypeScript. */
export async function importSource(path: string): Promise<{ readonly default?: unknown }> {
  const { createJiti } = await import('jiti');
  const jiti = createJiti(import.meta.url, { fsCache: false, interopDefault: false });
  return jiti.import(path);
}

async function importGame(path: string): Promise<Game | undefined> {
  const { default: game } = await importSource(path);
  if (!Object.hasOwn(Object(game), 'id')) return undefined;
  assertGame(game);
  return game;
}

export async function loadGameModule(name: string): Promise<Game> {
  if (!existsSync(name)) throw new Failure(words.noFile(name));
  const path = realpathSync(name);
  const known = loaded.get(path);
  if (known) return known;

  const game = await importGame(path).catch((error: unknown) => {
    // What follows is the loader's own stack.
    const [cause = ''] = messageOf(error).split('\nRequire stack');
    throw new Failure(words.notLoaded(name, cause.replaceAll(/\s*\n\s*/g, ' ')));
  });
  if (!game) throw new Failure(words.noGame(name));
  if (isGameId(game.id)) throw new Failure(words.takenId(name, game.id));
  loaded.set(path, game);
  publishList();
  return game;
}

/** Sets the list to the games of these modules, and ours. */
export async function loadModules(names: readonly string[]): Promise<void> {
  loaded.clear();
  publishList();
  for (const name of names) await loadGameModule(name);
}

/** Gives a thread the games of its program. */
export function inheritGames(): Promise<void> {
  return loadModules(v.parse(v.array(v.string()), getEnvironmentData(PATHS)));
}

export function namesModule(text: string): boolean {
  return MODULE_NAME.test(text);
}

export function namesGame(text: string): boolean {
  return isGameId(text.toLowerCase()) || namesModule(text);
}

/** A module's path may stand wherever a game's id does. */
export function gameNamed(text: string): Promise<Game> {
  if (MODULE_NAME.test(text)) return loadGameModule(text);
  if (isGameId(text.toLowerCase())) return loadGame(text.toLowerCase());
  throw new WrongCall(explain(unknownGame(text), language));
}
