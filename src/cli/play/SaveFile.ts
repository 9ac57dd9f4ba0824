import { chmod, mkdir, realpath, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { extname, join } from 'node:path';
import type { Match } from '../../../machines/core/match.ts';
import { isOver } from '../../../machines/core/moment.ts';
import { createQueue } from '../../../machines/core/queue.ts';
import { detailsOf, type Save } from '../../../machines/core/save.ts';
import { fileStemOf, formatsOf, writeAs, writeSave } from '../../catalog/files.ts';
import { saveOf, type Opened } from '../../catalog/opened.ts';
import { localTimestamp } from '../../text/dates.ts';
import { printable } from '../../text/printable.ts';
import { Failure } from '../failure.ts';
import { failureOf } from '../io/files.ts';
import { gamesFolder, OWNER_ONLY } from '../io/folders.ts';
import { complain, print, shellWord } from '../io/output.ts';
import { cliWords } from '../messages/cli.ts';
import { loadOption } from '../setup/load.ts';
import { writeIfUnchanged } from './guardedFile.ts';

const words = cliWords.play;

/** A file that this game came from or wrote, and what it held then. */
export interface OwnFile {
  /** As the player knows it, which may be a link. */
  readonly name: string;
  readonly path: string;
  readonly content: Buffer;
  /** Whether the player did not choose it. */
  readonly isAutomatic?: boolean;
}

/** Writes the first of the numbered names that is free. */
async function writeNew(nameOf: (number: number) => string, content: Buffer): Promise<OwnFile> {
  for (let number = 1; ; number++) {
    const name = nameOf(number);
    if (await writeIfUnchanged(name, content, null))
      return { name, path: await realpath(name), content };
  }
}

function numbered(stem: string): (number: number) => string {
  return (number) => (number === 1 ? `${stem}.json` : `${stem}-${number}.json`);
}

/** Keeps a terminal game in a file, move by move. It never writes over what it did not write or read. */
export class SaveFile {
  readonly #game: Opened;
  readonly #options: string;
  readonly #exported = new Map<string, Buffer>();
  readonly #queue = createQueue();
  #file: OwnFile | undefined;
  #latest: Match;
  #date: string | undefined;
  #isBehind = false;
  #announced: string | undefined;

  /** `options` must follow the command that goes on with the game. */
  constructor(game: Opened, file?: OwnFile, options = '') {
    this.#options = options;
    this.#game = game;
    this.#file = file;
    this.#latest = game.match;
    this.#date = game.date;
  }

  /** Never rejects: if no file takes the game, the players are told and play on. */
  keep(match: Match): Promise<void> {
    const isMove = match.version !== this.#latest.version;
    if (isMove) this.#date = localTimestamp(new Date());
    this.#latest = match;
    return this.#queue(() => (isMove ? this.#keepMove() : this.#keepTimes()));
  }

  /** The name's extension picks the format. A save is where the game is kept from then on. */
  saveAs(save: Save, typed: string): Promise<void> {
    // As a shell would read it.
    const name = typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir);
    return this.#queue(async () => {
      const written = await this.#writeAsAsked({ ...save, ...detailsOf(this.#save()) }, name).catch(
        (error: unknown) => {
          throw failureOf(error, name || '.');
        },
      );
      await print([words.saved(printable(written))]);
    });
  }

  /** Says where the game is. If it is nowhere, the save itself is the last thing printed. */
  close(): Promise<void> {
    return this.#queue(async () => {
      if (this.#isBehind) await this.#keepMove();
      if (this.#isBehind)
        throw new Failure(`${words.lastResort} ${this.#content().toString().trim()}`);
      if (!this.#file || this.#announced === undefined) return;
      const name = printable(this.#file.name);
      const goOn = isOver(this.#latest)
        ? []
        : [words.goOn(shellWord(name) + loadOption(this.#latest.game.id) + this.#options)];
      await print([words.saved(name), ...goOn]);
    });
  }

  #save(): Save {
    const fault = this.#latest.version === this.#game.match.version ? this.#game.fault : undefined;
    return saveOf({ ...this.#game, match: this.#latest, date: this.#date, fault });
  }

  #content(): Buffer {
    return Buffer.from(writeSave(this.#save()));
  }

  async #update(file: OwnFile, content: Buffer): Promise<OwnFile | null> {
    return (await writeIfUnchanged(file.path, content, file.content)) ? { ...file, content } : null;
  }

  /** The times alone are not worth a copy or a complaint. */
  async #keepTimes(): Promise<void> {
    const updated =
      this.#file && (await this.#update(this.#file, this.#content()).catch(() => null));
    this.#file = updated ?? this.#file;
  }

  async #keepMove(): Promise<void> {
    const content = this.#content();
    const troubles: string[] = [];
    const noteTrouble =
      (name: string) =>
      (error: unknown): undefined =>
        void troubles.push(failureOf(error, name).message);
    const own = this.#file;
    const written =
      (own && (await this.#inOwnFile(own, content).catch(noteTrouble(own.name)))) ??
      (await this.#inGamesFolder(content).catch(noteTrouble(gamesFolder())));

    const wasBehind = this.#isBehind;
    this.#isBehind = !written;
    this.#file = written ?? own;
    if (!written && wasBehind) return;
    for (const trouble of troubles) await complain(trouble);
    if (!written) return complain(words.notSaved);
    if (written.name === this.#announced && !wasBehind) return;
    this.#announced = written.name;
    const choice = troubles.length > 0 ? [words.otherPlace] : [];
    await print([words.savedEveryMove(printable(written.name)), ...choice]);
  }

  /** If another terminal has moved in the same file, this game goes on as a copy beside it. */
  async #inOwnFile(own: OwnFile, content: Buffer): Promise<OwnFile> {
    const updated = await this.#update(own, content);
    if (updated) return updated;
    const copy = await writeNew(numbered(own.name.replace(/\.json$/i, '')), content);
    await complain(words.changedElsewhere(own.name));
    return copy;
  }

  async #inGamesFolder(content: Buffer): Promise<OwnFile> {
    await mkdir(gamesFolder(), { recursive: true, mode: OWNER_ONLY.folder });
    await chmod(gamesFolder(), OWNER_ONLY.folder);
    const file = await writeNew(numbered(join(gamesFolder(), fileStemOf(this.#save()))), content);
    return { ...file, isAutomatic: true };
  }

  async #writeAsAsked(save: Save, name: string): Promise<string> {
    const { game } = this.#game.match;
    const formats = await formatsOf(game);
    const format = formats.find(({ extension }) => extname(name).toLowerCase() === `.${extension}`);
    const content = Buffer.from(format ? writeAs(format, game, save) : writeSave(save));
    const before = this.#file;
    const chosen = name || (before?.isAutomatic === true ? undefined : before?.name);
    const file =
      chosen === undefined
        ? await writeNew((number) => `${save.game}-${number}.json`, content)
        : await this.#writeTo(chosen, content);
    this.#exported.set(file.path, content);
    if (format) return file.name;

    if (before?.isAutomatic && before.path !== file.path) await rm(before.path, { force: true });
    else if (before && before.path !== file.path) this.#exported.set(before.path, before.content);
    this.#file = file;
    this.#announced = file.name;
    this.#isBehind = false;
    return file.name;
  }

  async #writeTo(name: string, content: Buffer): Promise<OwnFile> {
    const path = await realpath(name).catch(() => name);
    const expected = path === this.#file?.path ? this.#file.content : this.#exported.get(path);
    if (!(await writeIfUnchanged(path, content, expected ?? null))) {
      throw new Failure(cliWords.files.EEXIST(name));
    }
    return { name, path: await realpath(path), content };
  }
}
