import type { Game } from '../../../machines/core/game.ts';
import { Bot } from '../bots/Bot.ts';
import { readEntrant } from '../bots/entrant.ts';
import type { Computer } from './botPlayer.ts';

/** What `--bot` names. It can be read and started only once the table's game is known. */
export class ChosenBot {
  readonly #text: string;
  readonly #timeout: number | undefined;
  #computer: Computer | undefined;
  #name = '';

  constructor(text: string, timeoutSeconds?: number) {
    this.#text = text;
    this.#timeout = timeoutSeconds;
  }

  /** What stands before the colon, once it is ready. */
  get name(): string {
    return this.#name;
  }

  async readyFor(game: Game): Promise<Computer> {
    if (this.#computer) return this.#computer;
    const entrant = readEntrant(this.#text, game);
    this.#name = entrant.name;
    if (entrant.kind === 'level') return { level: entrant.level };
    const bot = new Bot(entrant, { game, echoes: true });
    this.#computer = { bot, timeout: this.#timeout };
    await bot.prepare();
    return this.#computer;
  }

  stop(): void {
    if (this.#computer && 'bot' in this.#computer) this.#computer.bot.stop();
  }
}
