import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Save } from '../../../machines/core/save.ts';
import { Failure } from '../failure.ts';
import { failureOf } from '../io/files.ts';
import { tournamentWords as words } from '../messages/tournament.ts';

const PAGE = 'index.html';
const SAVE_NAME = /^game-\d+\.json$/i;

/** The games are counted from 1, and their names sort. */
export function saveName(number: number, planned: number): string {
  return `game-${String(number + 1).padStart(String(planned).length, '0')}.json`;
}

/** Where a tournament is kept. It replaces no file. */
export class Folder {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
    try {
      mkdirSync(path, { recursive: true });
      if (readdirSync(path).some((name) => name === PAGE || SAVE_NAME.test(name)))
        throw new Failure(words.folderInUse(path));
    } catch (error) {
      throw failureOf(error, path);
    }
  }

  keepSave(name: string, save: Save): void {
    this.#write(name, `${JSON.stringify(save)}\n`);
  }

  /** Gives its path. */
  keepPage(html: string): string {
    return this.#write(PAGE, html);
  }

  #write(name: string, text: string): string {
    const path = join(this.#path, name);
    try {
      writeFileSync(path, text, { flag: 'wx' });
    } catch (error) {
      throw failureOf(error, path);
    }
    return path;
  }
}
