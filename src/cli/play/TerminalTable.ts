import { createActor, waitFor } from 'xstate';
import type { Game } from '../../../machines/core/game.ts';
import { messageOf, required } from '../../../machines/core/result.ts';
import type { Save } from '../../../machines/core/save.ts';
import { DAY_MS } from '../../../machines/core/units.ts';
import { latestUpdate, type TableInput } from '../../table/logic.ts';
import { tableMachine, type TableActor, type TableSnapshot } from '../../table/machine.ts';
import { shownFrame } from '../../table/stage.ts';
import {
  askForSave,
  clockOf,
  hintOf,
  isCovered,
  isCoverGuarded,
  isOwnTurn,
} from '../../table/view.ts';
import { formatTime } from '../../text/clock.ts';
import { nameMove, reasonsOf, wordsOf } from '../../text/game-words.ts';
import { namesOf } from '../../text/names.ts';
import { explain } from '../../text/problems.ts';
import { pictureOf } from '../display/picture.ts';
import { Failure } from '../failure.ts';
import { clearScreen, complain, print } from '../io/output.ts';
import { cliWords } from '../messages/cli.ts';
import { language } from '../messages/language.ts';
import type { Keyboard } from './Keyboard.ts';
import { moveList } from './moveList.ts';
import { Narrator } from './Narrator.ts';

const words = cliWords.play;

/** Text needs no beats, and the mover says with Enter when they have seen enough. */
const terminalMachine = tableMachine.provide({ delays: { beat: 0, linger: DAY_MS } });

function anyOf(signal: AbortSignal, other?: AbortSignal): AbortSignal {
  return other ? AbortSignal.any([signal, other]) : signal;
}

/** What differs between a game at this terminal and one on a server. */
export interface TableCommands {
  /** The line of help that lists the commands. */
  readonly help: string;
  /** The prompt after the result. */
  readonly afterEnd: string;
  allowsHints(): boolean;
  /** Writes a save where the player says, and tells them. */
  saveAs(path: string, askHost: () => Promise<Save>): Promise<void>;
  /** True if the line was one of its own commands. With this, lines are taken out of turn too. */
  handle?(command: string): Promise<boolean>;
  /** Ends `run`. */
  readonly closed?: AbortSignal;
}

/** Shows the table chart as text: tells what happened, draws the table, takes a line. */
export class TerminalTable {
  readonly #table: TableActor;
  readonly #game: Game;
  readonly #keyboard: Keyboard;
  readonly #commands: TableCommands;
  readonly #ended: AbortSignal;
  readonly #narrator: Narrator;
  #isLeaving = false;

  constructor(input: TableInput, game: Game, keyboard: Keyboard, commands: TableCommands) {
    this.#table = createActor(terminalMachine, { input, clock: input.time }).start();
    this.#game = game;
    this.#narrator = new Narrator(this.#table, game);
    this.#keyboard = keyboard;
    this.#commands = commands;
    this.#ended = anyOf(keyboard.left, commands.closed);
  }

  /** Returns when the players leave. */
  async run(): Promise<void> {
    try {
      await this.#help();
      while (!this.#isLeaving && !this.#ended.aborted) await this.#step();
      await this.#narrator.tellNews();
    } finally {
      this.#table.stop();
    }
  }

  get #state(): TableSnapshot {
    return this.#table.getSnapshot();
  }

  async #step(): Promise<void> {
    const state = this.#state;
    const computer = state.context.update?.computer;
    if (state.matches({ screen: 'broken' })) throw state.context.failure;
    if (state.matches({ screen: 'over' })) return this.#finish();
    if (state.matches({ screen: 'lingering' })) return this.#passOn();
    const isCoverDown = isCoverGuarded(state) || state.matches({ screen: { covered: 'ready' } });
    if (isCoverDown) return this.#cover();
    if (computer?.type === 'failed') return this.#offerRetry(computer.detail);
    const listensOutOfTurn =
      this.#commands.handle && this.#keyboard.isLive && state.matches({ screen: 'open' });
    if (isOwnTurn(state) || listensOutOfTurn) return this.#takeTurn();
    if (state.matches({ screen: 'open' })) await this.#narrator.tellNews();
    return this.#until((next) => next !== state);
  }

  async #until(isReached: (state: TableSnapshot) => boolean): Promise<void> {
    const signal = this.#ended;
    await waitFor(this.#table, isReached, { signal }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }

  async #takeTurn(): Promise<void> {
    const frame = shownFrame(this.#state.context);
    const isOwnMove =
      frame.by !== null && latestUpdate(this.#state.context).seats.includes(frame.by);
    // What was typed meanwhile is an answer to a position that the player had not seen.
    if (!isOwnMove && frame.by !== null) this.#keyboard.dropTypeAhead();
    await this.#draw();
    const movedOn = new AbortController();
    const watching = this.#table.subscribe((state) => {
      if (shownFrame(state.context) !== frame || state.matches({ screen: 'broken' }))
        movedOn.abort();
    });
    const signal = anyOf(movedOn.signal, this.#commands.closed);
    while (!signal.aborted && !this.#isLeaving && shownFrame(this.#state.context) === frame) {
      const line = await this.#keyboard.ask(this.#prompt(), signal);
      if (line !== undefined) await this.#handle(line);
    }
    watching.unsubscribe();
  }

  async #passOn(): Promise<void> {
    if (!latestUpdate(this.#state.context).standing) {
      await this.#draw();
      await this.#waitForEnter(words.passOn);
      clearScreen();
    }
    this.#table.send({ type: 'skip' });
    // The Enter that brought the cover may be the first of several.
    if (this.#keyboard.isLive) this.#table.send({ type: 'keyPressed' });
  }

  async #cover(): Promise<void> {
    const stopListening = this.#keyboard.onEnter(() => this.#table.send({ type: 'keyPressed' }));
    await this.#narrator.tellRecap();
    await this.#until((state) => !isCoverGuarded(state));
    stopListening();
    this.#keyboard.dropTypeAhead();
    await this.#waitForEnter(words.cover(this.#moverName()));
    if (!this.#isLeaving) this.#table.send({ type: 'uncover' });
  }

  async #offerRetry(detail: string): Promise<void> {
    const message = cliWords.computerFailed(detail);
    if (!this.#keyboard.isLive) throw new Failure(message);
    await this.#narrator.tellNews();
    await complain(message);
    this.#keyboard.dropTypeAhead();
    await this.#waitForEnter(words.retry);
    if (!this.#isLeaving) this.#table.send({ type: 'retry' });
  }

  async #finish(): Promise<void> {
    await this.#draw();
    // A script is not waited for, but may have a `save` lined up.
    await this.#waitForEnter(
      this.#commands.afterEnd,
      this.#keyboard.isLive ? this.#commands.closed : AbortSignal.timeout(0),
    );
    this.#isLeaving = true;
  }

  /** Only an empty line goes on. Of all else, only what shows no card is handled. */
  async #waitForEnter(prompt: string, signal?: AbortSignal): Promise<void> {
    while (!this.#isLeaving) {
      const line = await this.#keyboard.ask(prompt, signal);
      if (line === undefined || line?.trim() === '') return;
      if (line === null || /^\s*(?:save|exit|log|help)\b/i.test(line)) await this.#handle(line);
      else if (/^\s*quit\b/i.test(line)) this.#isLeaving = true;
      else await this.#commands.handle?.(line.trim().toLowerCase());
    }
  }

  async #handle(line: string | null): Promise<void> {
    const update = latestUpdate(this.#state.context);
    const text = line?.trim() ?? 'exit';
    const command = text.toLowerCase();
    if (await this.#commands.handle?.(command)) return;
    // A legal move comes before a command of the same name.
    const isMove =
      line !== null && update.legal.some((move) => move.text.toLowerCase() === command);
    if (isMove) await this.#play(text);
    else if (command === 'exit' || command === 'quit') this.#isLeaving = true;
    else if (command === 'help') await this.#help();
    else if (command === 'moves' || command === '?') await print([moveList(update)]);
    else if (command === 'log') await this.#narrator.tellAll((isReached) => this.#until(isReached));
    else if (command === 'hint') await this.#hint();
    else if (/^save\b/.test(command)) await this.#save(text.replace(/^save\s*/i, ''));
    else if (text !== '') await this.#play(text);
  }

  async #play(move: string): Promise<void> {
    this.#table.send({ type: 'dismiss' });
    this.#table.send({ type: 'play', move });
    await this.#until((state) => !state.matches({ screen: 'sending' }));
    const { refusal } = this.#state.context;
    if (refusal) await complain(explain(refusal, language, this.#game));
  }

  async #hint(): Promise<void> {
    if (!this.#commands.allowsHints()) return complain(words.noHints);
    this.#table.send({ type: 'askHint' });
    await this.#until((state) => hintOf(state) !== 'thinking');
    const hint = hintOf(this.#state);
    const { context } = this.#state;
    if (hint === 'failed') return complain(cliWords.computerFailed(messageOf(context.failure)));
    if (hint === null || hint === 'thinking') return undefined;
    const gameWords = wordsOf(this.#game, language);
    const options = Object.entries(hint.values)
      .toSorted(([, a], [, b]) => b - a)
      .map(
        ([option, value]) =>
          `  ${option}: ${gameWords.worth(value, shownFrame(context).seen, option)}`,
      );
    const name = nameMove(gameWords, latestUpdate(context).legal, hint.move);
    return print([
      `${words.hint}: ${name} (${hint.move})`,
      ...reasonsOf(gameWords, hint),
      ...options,
    ]);
  }

  /** A save that fails costs the players nothing but its message. */
  async #save(path: string): Promise<void> {
    try {
      await this.#commands.saveAs(path, () => askForSave(this.#table));
    } catch (error) {
      await complain(messageOf(error));
    }
  }

  #help(): Promise<void> {
    return print([wordsOf(this.#game, language).notation, this.#commands.help]);
  }

  #moverName(): string {
    const { players, awaited, seats, cover } = latestUpdate(this.#state.context);
    const next = isCovered(this.#state) ? cover?.seat : undefined;
    const seat = next ?? awaited.find((each) => seats.includes(each)) ?? awaited[0] ?? 0;
    return required(namesOf(players, language)[seat], 'a name');
  }

  #prompt(): string {
    const times = clockOf(this.#state)
      ?.left()
      .map((ms) => formatTime(ms, language))
      .join(' | ');
    const name = this.#moverName();
    return `${isOwnTurn(this.#state) ? name : words.waitingFor(name)}${times ? ` [${times}]` : ''}> `;
  }

  async #draw(): Promise<void> {
    const { context } = this.#state;
    await this.#narrator.tellNews();
    const sight = { update: latestUpdate(context), frame: shownFrame(context) };
    await print(await pictureOf(sight));
  }
}
