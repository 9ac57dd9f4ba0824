import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { extname, resolve } from 'node:path';
import { parse } from 'shell-quote';
import which from 'which';
import type { Game } from '../../../machines/core/game.ts';
import { fold, LEVELS, type Level } from '../../../machines/core/schema.ts';
import { WrongCall } from '../failure.ts';
import { botWords as words } from '../messages/bots.ts';

// Reads how the command line names a player. Nothing else ever names a program.

/** `text` is as it was given. */
export type Source = { readonly text: string } & (
  | { readonly kind: 'level'; readonly level: Level }
  | { readonly kind: 'module'; readonly path: string }
  | { readonly kind: 'exec' | 'uci'; readonly command: readonly string[] }
);

export type BotSource = Exclude<Source, { readonly kind: 'level' }>;

/** `name` is what stands before the colon, if anything. */
export type Entrant = Source & { readonly name: string };

const PROGRAM = /^(?:(?<name>.*?):)??(?<text>(?<kind>exec|uci):(?<line>.*))$/is;
const MODULE_ENDING = /^(?:\.[cm]?[jt]s)?$/i;
const HOME = /^~(?=\/)/;
const UCI_GAME = 'chess';

function commandOf(line: string, text: string): string[] {
  // On Windows a backslash is part of a path.
  const escape = process.platform === 'win32' ? '^' : '\\';
  const command = parse(line, process.env, { escape }).map((word) => {
    if (typeof word === 'string') return word.replace(HOME, homedir);
    if ('pattern' in word) return word.pattern;
    throw new WrongCall(words.noShell(text));
  });
  const [program] = command;
  if (program === undefined) throw new WrongCall(words.noCommand(text));
  if (!which.sync(program, { nothrow: true })) throw new WrongCall(words.noProgram(program));
  return command;
}

function programIn(given: string, game: Game): Entrant | undefined {
  const { name = '', text, kind = '', line = '' } = PROGRAM.exec(given)?.groups ?? {};
  if (text === undefined) return undefined;
  const isEngine = fold(kind) === 'uci';
  if (isEngine && game.id !== UCI_GAME) throw new WrongCall(words.onlyChess(text));
  const command = commandOf(line, text);
  return { name: name.trim(), text, kind: isEngine ? 'uci' : 'exec', command };
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function levelOrModule(name: string, text: string, game: Game): Entrant | undefined {
  const level = (game.levels ?? LEVELS).find((known) => fold(known) === fold(text));
  if (level) return { name, text: level, kind: 'level', level };
  if (!isFile(text)) return undefined;
  if (!MODULE_ENDING.test(extname(text))) throw new WrongCall(words.noModule(text));
  return { name, text, kind: 'module', path: resolve(text) };
}

/** A level, a module's path, `exec:COMMAND` or `uci:COMMAND`, each with or without `NAME:` in front. */
export function findEntrant(word: string, game: Game): Entrant | undefined {
  const given = word.trim();
  const splits = [...given.matchAll(/:/g)].map(({ index }) =>
    levelOrModule(given.slice(0, index).trim(), given.slice(index + 1).trim(), game),
  );
  return levelOrModule('', given, game) ?? programIn(given, game) ?? splits.find(Boolean);
}

export function readEntrant(word: string, game: Game): Entrant {
  const entrant = findEntrant(word, game);
  if (entrant) return entrant;
  throw new WrongCall(words.noPlayer(word, (game.levels ?? LEVELS).join(', ')));
}

export function labelOf({ name, text }: Entrant): string {
  return name || text;
}
