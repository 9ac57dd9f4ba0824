import { setTimeout as sleep } from 'node:timers/promises';
import { awaitedComputer } from '../../machines/core/advisor.ts';
import { FLAG } from '../../machines/core/clock.ts';
import { isComputersMove } from '../../machines/core/people.ts';
import { TAKEBACK, shouldTakeBackMore } from '../../machines/core/takeback.ts';
import type { Opened } from '../games/open.ts';
import { changesHands, rightfulViewer } from '../table/stage.ts';
import { formatTime, Timekeeper, timesAt } from '../table/timekeeper.ts';
import type { Language } from '../text/language.ts';
import { nameMove } from '../text/moves.ts';
import { namesOf } from '../text/names.ts';
import { printable } from '../text/printable.ts';
import { explain } from '../text/problems.ts';
import { messageOf } from './failure.ts';
import type { Keyboard } from './Keyboard.ts';
import { cliWords } from './messages.ts';
import { clearScreen, paint, print } from './output.ts';
import { pictureOf } from './picture.ts';
import type { SaveFile } from './SaveFile.ts';
import { computerMove, hintFor, legalTexts, sentencesOf } from './status.ts';

/** Long enough to follow a computer's move, and longer than a double press of Enter. */
const MOMENT_MS = 500;
/** How much of a resumed game's log is told. */
const RECENT_ENTRIES = 6;
const RED = '31';

/** The loop of `play`: tell what happened, draw the table, take a line. */
export class TerminalTable {
  readonly #game: Opened;
  readonly #keyboard: Keyboard;
  readonly #file: SaveFile;
  readonly #language: Language;
  readonly #timekeeper: Timekeeper;
  #told: number;
  #isLeaving = false;

  constructor(game: Opened, keyboard: Keyboard, file: SaveFile, language: Language) {
    this.#game = game;
    this.#keyboard = keyboard;
    this.#file = file;
    this.#language = language;
    this.#timekeeper = new Timekeeper(game.match);
    this.#told = Math.max(0, game.match.log.length - RECENT_ENTRIES);
  }

  /** Returns when the game is over or the players leave. */
  async run(): Promise<void> {
    const { match } = this.#game;
    this.#timekeeper.resume();
    try {
      while (match.toMove !== null && !this.#isLeaving && !this.#keyboard.hasBeenLeft) {
        if (awaitedComputer(match)) await this.#computersTurn();
        else await this.#personsTurn();
      }
    } finally {
      this.#timekeeper.pause();
    }
    await this.#tell();
    if (match.toMove !== null) return;
    await print(await pictureOf(this.#game, 'nobody', this.#language));
    // A script is not waited for, but may have a `save` lined up.
    await this.#waitForEnter(
      cliWords[this.#language].play.afterEnd,
      this.#keyboard.isLive ? null : 0,
    );
  }

  help(): Promise<void> {
    return print([
      this.#game.kit.words[this.#language].notation,
      cliWords[this.#language].play.commands,
    ]);
  }

  async #computersTurn(): Promise<void> {
    await this.#tell();
    const [move] = await Promise.all([
      computerMove(this.#game.match),
      sleep(this.#keyboard.isLive ? MOMENT_MS : 0),
    ]);
    this.#isLeaving = !(await this.#move(move ?? ''));
  }

  async #personsTurn(): Promise<void> {
    const { match } = this.#game;
    if (changesHands(match) && this.#keyboard.isLive) await this.#cover();
    if (this.#isLeaving) return;
    match.reveal();
    await this.#tell();
    const viewer = rightfulViewer(match);
    await print(await pictureOf(this.#game, viewer, this.#language));

    const before = match.moves.length;
    while (match.moves.length === before && !this.#isLeaving) {
      await this.#obey(await this.#keyboard.ask(this.#prompt(), this.#timekeeper.msToFlag));
    }
    if (this.#isLeaving || !changesHands(match) || !this.#keyboard.isLive) return;
    await this.#tell();
    await print(await pictureOf(this.#game, viewer, this.#language));
    await this.#waitForEnter(cliWords[this.#language].play.passOn);
    clearScreen();
  }

  async #cover(): Promise<void> {
    const { match } = this.#game;
    this.#told = match.log.length - match.recap.length;
    await this.#tell();
    await sleep(MOMENT_MS);
    this.#keyboard.forgetTypeAhead();
    await this.#waitForEnter(cliWords[this.#language].play.cover(this.#moverName()));
  }

  /** Only an empty line goes on. Of all else, only what shows no card is obeyed. */
  async #waitForEnter(prompt: string, patienceMs: number | null = null): Promise<void> {
    while (!this.#isLeaving) {
      const line = await this.#keyboard.ask(prompt, patienceMs);
      if (line === undefined || line?.trim() === '') return;
      if (line === null || /^\s*(?:save|exit|quit|log|help)\b/i.test(line)) await this.#obey(line);
    }
  }

  async #obey(line: string | null | undefined): Promise<void> {
    if (line === undefined) {
      if (this.#timekeeper.msToFlag === 0) await this.#move(FLAG);
      return;
    }
    const { match } = this.#game;
    const text = line?.trim() ?? 'exit';
    const command = text.toLowerCase();
    // In Blackjack `quit` is a move, once a round is over.
    if (command === 'exit' || (command === 'quit' && !match.check(command).ok))
      this.#isLeaving = true;
    else if (command === 'help') await this.help();
    else if (command === 'moves' || command === '?') await print([legalTexts(match).join(', ')]);
    else if (command === 'log') await print(sentencesOf(this.#game, 0, this.#language));
    else if (command === 'hint') await this.#attempt(() => this.#hint());
    else if (/^save\b/.test(command))
      await this.#attempt(() => this.#save(text.replace(/^save\s*/i, '')));
    else if (text !== '') await this.#personsMove(text);
  }

  async #personsMove(text: string): Promise<void> {
    const { match } = this.#game;
    if (isComputersMove(match, text))
      await this.#complain(explain({ type: 'computersMove' }, this.#language));
    else if ((await this.#move(text)) && shouldTakeBackMore(match)) await this.#move(TAKEBACK);
  }

  #complain(text: string): Promise<void> {
    return print([paint(RED, printable(text))]);
  }

  async #move(text: string): Promise<boolean> {
    const played = this.#timekeeper.play(text);
    if (!played.ok) await this.#complain(explain(played.problem, this.#language, this.#game.kit));
    return played.ok;
  }

  async #hint(): Promise<void> {
    const { kit, match } = this.#game;
    const { move, values } = await hintFor(match, match.toMove ?? 0);
    const words = kit.words[this.#language];
    const options = Object.entries(values)
      .toSorted(([, a], [, b]) => b - a)
      .map(([option, value]) => `  ${option}: ${words.worth(value)}`);
    const name = nameMove(kit, match.snapshot, move, this.#language);
    await print([`${cliWords[this.#language].play.hint}: ${name} (${move})`, ...options]);
  }

  async #save(path: string): Promise<void> {
    this.#timekeeper.record();
    const written = await this.#file.write(path);
    await print([cliWords[this.#language].play.saved(printable(written))]);
  }

  /** A command that fails costs the players nothing but its message. */
  async #attempt(command: () => Promise<void>): Promise<void> {
    try {
      await command();
    } catch (error) {
      await this.#complain(messageOf(error));
    }
  }

  #moverName(): string {
    const { setup, toMove } = this.#game.match;
    return namesOf(setup.players, this.#language)[toMove ?? 0] ?? '';
  }

  #prompt(): string {
    const { clock } = this.#timekeeper;
    const times = clock ? ` [${timesAt(clock, Date.now()).map(formatTime).join(' | ')}]` : '';
    return `${this.#moverName()}${times}> `;
  }

  async #tell(): Promise<void> {
    const sentences = sentencesOf(this.#game, this.#told, this.#language);
    this.#told = this.#game.match.log.length;
    await print(sentences);
  }
}
