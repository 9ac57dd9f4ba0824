import type { Game } from '../../../machines/core/game.ts';
import type { Knowledge } from '../../../machines/core/question.ts';
import type { Result } from '../../../machines/core/result.ts';
import { SECOND_MS } from '../../../machines/core/units.ts';
import { Failure } from '../failure.ts';
import type { Subprocess, NoAnswer } from '../io/Subprocess.ts';
import { botWords as words } from '../messages/bots.ts';

/** One decision that a bot is asked for. */
export interface Turn {
  readonly known: Knowledge;
  readonly legal: readonly string[];
  readonly seed: string;
  /** After this it is late. */
  readonly limitMs: number;
  /** What it is told that it has. */
  readonly timeLeftMs: number;
  readonly clock?: { readonly left: readonly number[]; readonly incrementMs: number };
}

export interface BotOptions {
  readonly game: Game;
  /** Whether what it prints goes to our standard error. */
  readonly echoes: boolean;
  /** The time that a program gets on top for its first answer, since it cannot say when it is ready. */
  readonly startupSeconds?: number;
}

/** One running bot, and the protocol that it speaks. Its methods throw a `Foul`. */
export interface Driver {
  readonly program: Subprocess;
  /** Comes before its first decision in each game. */
  prepare(): Promise<void>;
  ask(turn: Turn): Promise<string>;
}

/** What a bot did wrong, as a sentence. */
export class Foul extends Failure {}

export class Late extends Foul {}

/** How long a module may take to load, and an engine to get ready. */
export const READY_MS = 30 * SECOND_MS;

export const USUAL_TIMEOUT_SECONDS = 10;

/** With no limit and no clock it is still told a time, since it may think for as long as it has. */
export function timesFor(
  limitMs: number,
  clockMs = Infinity,
): Pick<Turn, 'limitMs' | 'timeLeftMs'> {
  const least = Math.floor(Math.min(limitMs, clockMs));
  return { limitMs, timeLeftMs: least === Infinity ? USUAL_TIMEOUT_SECONDS * SECOND_MS : least };
}

export function lineOrFoul(answer: Result<string, NoAnswer>): string {
  if (answer.ok) return answer.value;
  const { problem } = answer;
  if (problem.type === 'silent') throw new Late(words.late(problem.ms / SECOND_MS));
  if (problem.type === 'notStarted') throw new Foul(words.notStarted(problem.reason));
  throw new Foul(problem.type === 'ended' ? words.ended(problem.status) : words.flood);
}
