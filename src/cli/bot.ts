import { pathToFileURL } from 'node:url';
import type { Question } from '../../machines/core/advisor.ts';
import type { Game } from '../../machines/core/game.ts';
import { moveFor } from '../../machines/core/policy.ts';
import { messageOf } from '../../machines/core/result.ts';
import { cliWords } from './messages/cli.ts';

/** What a bot module is told. */
export interface BotTurn {
  readonly seat: number;
  readonly seen: object;
  readonly legal: readonly string[];
}

export type Bot = (turn: BotTurn) => Promise<string>;

/** What is played for a bot that has no answer to an offer. */
export function refusalAmong(game: Game, legal: readonly string[]): string | undefined {
  const refusal = moveFor(game, 'noAnswer');
  return legal.find((move) => move === refusal?.type);
}

export function turnOf({ seat, seen, legal }: Question): BotTurn {
  // A copy, so that a bot that sorts its hand changes nothing in the game.
  return { seat, seen: structuredClone(seen), legal: legal.map(({ text }) => text) };
}

/** Loading and deciding both throw an error that says what the bot did. */
export async function loadBot(path: string): Promise<Bot> {
  const words = cliWords.bot;
  const { default: decide }: { default?: unknown } = await import(
    /* @vite-ignore */ pathToFileURL(path).href
  ).catch((error: unknown) => {
    throw new Error(words.notLoaded(messageOf(error)));
  });
  if (typeof decide !== 'function') throw new Error(words.noFunction);
  return async (turn) => {
    try {
      return String(await decide(turn));
    } catch (error) {
      throw new Error(words.threw(messageOf(error)), { cause: error });
    }
  };
}
