import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { extname, resolve } from 'node:path';
import { loadFormats } from '../games/formats.ts';
import type { Opened } from '../games/open.ts';
import type { Language } from '../text/language.ts';
import { printableJson } from '../text/printable.ts';
import { writeGame } from './files.ts';

/** Where a terminal game is kept. It replaces only files that it came from or wrote itself. */
export class SaveFile {
  readonly #game: Opened;
  readonly #language: Language;
  readonly #own = new Set<string>();
  #path: string | undefined;
  #savedProgress: string;

  /** `path` is the save that the game was read from. */
  constructor(game: Opened, path: string | undefined, language: Language) {
    this.#game = game;
    this.#language = language;
    this.#path = path;
    this.#savedProgress = this.#progress();
    if (path !== undefined) this.#own.add(resolve(path));
  }

  get isBehind(): boolean {
    return this.#progress() !== this.#savedProgress;
  }

  get hasPath(): boolean {
    return this.#path !== undefined;
  }

  /** The name's extension picks the format. Returns the path. */
  async write(typed = ''): Promise<string> {
    const { kit, match } = this.#game;
    // As a shell would read it.
    const given = typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir);
    const path = given || (this.#path ?? this.#freeName());
    const formats = await loadFormats(kit.game.id);
    const format = formats.find(({ extension }) => extname(path).toLowerCase() === `.${extension}`);
    const date = new Date().toISOString();
    const text = format?.write(match, date) ?? `${printableJson({ ...match.toSave(), date })}\n`;
    writeGame(path, text, this.#own.has(resolve(path)), this.#language);
    this.#own.add(resolve(path));
    if (format) return path;
    this.#path = path;
    this.#savedProgress = this.#progress();
    return path;
  }

  #progress(): string {
    const { moves, clocks } = this.#game.match;
    return moves.length === 0 ? '' : [moves.length, clocks].join();
  }

  #freeName(): string {
    const nameOf = (number: number): string => `${this.#game.kit.game.id}-${number}.json`;
    let number = 1;
    while (existsSync(nameOf(number))) number++;
    return nameOf(number);
  }
}
