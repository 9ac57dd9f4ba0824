import type { Game } from '../../../machines/core/game.ts';
import { excerpt } from '../../../machines/core/limits.ts';
import { moveFor } from '../../../machines/core/policy.ts';
import { botWords as words } from '../messages/bots.ts';
import { Foul, Late, type BotOptions, type Driver, type Turn } from './driver.ts';
import type { BotSource, Source } from './entrant.ts';
import { startProgram } from './exec.ts';
import { startModule } from './module.ts';
import { Engine } from './uci.ts';
import { readCall } from './uciOptions.ts';

/** Says why a move is illegal, or else nothing. It may also make the move. */
export type Referee = (move: string) => string | undefined | Promise<string | undefined>;

function start(source: BotSource, options: BotOptions): Driver {
  if (source.kind === 'module') return startModule(source.path, options);
  if (source.kind === 'uci') return new Engine(source.command, options);
  return startProgram(source.command, options);
}

/** A module, a program or an engine as a player. It starts when it is needed, and afresh after a foul. */
export class Bot {
  readonly #source: BotSource;
  readonly #options: BotOptions;
  #driver: Driver | undefined;
  #isPrepared = false;
  #printed = '';

  constructor(source: BotSource, options: BotOptions) {
    this.#source = source;
    this.#options = options;
  }

  /** The end of what it had printed when it was last stopped. */
  get printed(): string {
    return this.#printed;
  }

  newGame(): void {
    this.#isPrepared = false;
  }

  /** Gets it ready for a decision, which is no part of its time. */
  async prepare(): Promise<Driver> {
    const driver = (this.#driver ??= start(this.#source, this.#options));
    try {
      if (!this.#isPrepared) await driver.prepare();
    } catch (error) {
      if (driver === this.#driver) this.stop();
      throw error;
    }
    this.#isPrepared = true;
    return driver;
  }

  /** Gives a move that the referee has passed, or throws a `Foul`. `signal` withdraws the question. */
  async decide(turn: Turn, referee: Referee, signal?: AbortSignal): Promise<string> {
    // Its late answer would be mistaken for the next one.
    const withdraw = (): void => this.stop();
    signal?.addEventListener('abort', withdraw);
    try {
      return await this.#decide(turn, referee);
    } finally {
      signal?.removeEventListener('abort', withdraw);
    }
  }

  stop(): void {
    this.#driver?.program.stop();
    this.#printed = this.#driver?.program.stderr ?? this.#printed;
    this.#driver = undefined;
    this.#isPrepared = false;
  }

  async #decide(turn: Turn, referee: Referee): Promise<string> {
    const driver = await this.prepare();
    try {
      const move = await driver.ask(turn);
      const why = await referee(move);
      if (why === undefined) return move;
      throw new Foul(words.illegal(excerpt(move), why));
    } catch (error) {
      if (driver !== this.#driver) throw error;
      const mayFallBack = error instanceof Foul && !(error instanceof Late);
      const fallback = mayFallBack ? this.#fallbackIn(turn.legal) : undefined;
      // A module has not lost its place in the exchange, and may have a memory worth keeping.
      const canGoOn = this.#source.kind === 'module' && driver.program.isRunning;
      if (fallback === undefined || !canGoOn) this.stop();
      if (fallback === undefined || (await referee(fallback)) !== undefined) throw error;
      return fallback;
    }
  }

  /** A bot need not know of offers, nor of how long a game goes on. */
  #fallbackIn(legal: readonly string[]): string | undefined {
    const { game } = this.#options;
    const moves = [moveFor(game, 'noAnswer')?.type, ...(game.measure?.lengthMoves ?? [])];
    return moves.find((move) => move !== undefined && legal.includes(move));
  }
}

/** Starts each engine to check its options. Any other foul is ignored here, and shows again in play. */
export async function checkEngines(
  entrants: readonly (Source | undefined)[],
  game: Game,
): Promise<void> {
  for (const entrant of entrants) {
    if (entrant?.kind !== 'uci' || readCall(entrant.command).options.length === 0) continue;
    const bot = new Bot(entrant, { game, echoes: false });
    await bot.prepare().catch((error: unknown) => {
      if (!(error instanceof Foul)) throw error;
    });
    bot.stop();
  }
}
