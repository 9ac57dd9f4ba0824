import type { Game } from '../../../machines/core/game.ts';
import { knowledgeOf } from '../../../machines/core/knowledge.ts';
import type { Match } from '../../../machines/core/match.ts';
import type { Advice, Question } from '../../../machines/core/question.ts';
import { SECOND_MS } from '../../../machines/core/units.ts';
import { incrementOf } from '../../../machines/host/clock.ts';
import { advise } from '../../advice/advisors.ts';
import { Bot } from '../bots/Bot.ts';
import { timesFor, USUAL_TIMEOUT_SECONDS } from '../bots/driver.ts';
import type { BotSource } from '../bots/entrant.ts';
import { setsGameLength, refereeOf } from '../bots/referee.ts';

/** The computer players of a game in the terminal: the bots that were named, and else the seats' levels. */
export class Computers {
  readonly #bots: readonly (Bot | undefined)[];
  readonly #timeoutSeconds: number | undefined;

  constructor(game: Game, sources: readonly (BotSource | undefined)[], timeoutSeconds?: number) {
    this.#bots = sources.map((source) => source && new Bot(source, { game, echoes: true }));
    this.#timeoutSeconds = timeoutSeconds;
  }

  async ask(match: Match, question: Question, signal: AbortSignal): Promise<Advice> {
    const { seat, legal, seed, forfeited } = question;
    const { game, clocks } = match;
    const bot = this.#bots[seat];
    const isForOurComputer =
      forfeited.includes(seat) || legal.every((move) => setsGameLength(game, move));
    if (!bot || isForOurComputer) return advise(game.id, question);

    const clock = clocks && { left: clocks, incrementMs: incrementOf(match) };
    const seconds = this.#timeoutSeconds ?? (clock ? Infinity : USUAL_TIMEOUT_SECONDS);
    const times = timesFor(seconds * SECOND_MS, clocks?.[seat]);
    const known = knowledgeOf(match, seat);
    const turn = { known, legal: legal.map(({ text }) => text), seed, clock, ...times };
    return { move: await bot.decide(turn, refereeOf(match, seat), signal), values: {} };
  }

  stop(): void {
    for (const bot of this.#bots) bot?.stop();
  }
}
