import type { EventObject } from 'xstate';
import type { Game } from './game.ts';
import { excerpt } from './limits.ts';
import { play, startMatch, type Match } from './match.ts';
import { wholeTable } from './moves.ts';
import type { MoveProblem } from './readMove.ts';
import { fail, ok, type Result } from './result.ts';
import type { Save } from './save.ts';
import type { BadField } from './schema.ts';
import { readSetup } from './setup.ts';
import type { GameTypes } from './types.ts';

export interface BadMove<Refusal = EventObject> {
  readonly type: 'badMove';
  /** Counted from 1. */
  readonly number: number;
  readonly move: string;
  readonly cause: MoveProblem<Refusal>;
}

export type ResumeProblem<Refusal = EventObject> = BadField | BadMove<Refusal>;

export type Resumed<T extends GameTypes = GameTypes> = Result<
  Match<T>,
  ResumeProblem<T['refusal']>
>;

/**
 * Replays a save through the chart, and yields the match after the deal and after each move.
 * With `from`, a match that has made some of its moves, it begins there.
 */
export function* replaying<T extends GameTypes>(
  game: Game<T>,
  save: Save,
  from?: Match<T>,
): Generator<Match<T>, Resumed<T>> {
  const setup = readSetup(game, save.setup);
  if (!setup.ok) return setup;

  let match = from ?? startMatch(game, save.seed, setup.value);
  const everybody = wholeTable(match);
  yield match;
  for (const move of save.moves.slice(match.version)) {
    // A faulty game may not make the same move twice, so its steps are kept.
    const played = play(match, everybody, move, save.fault !== undefined);
    if (!played.ok) {
      const cause = played.problem;
      return fail({ type: 'badMove', number: match.version + 1, move: excerpt(move), cause });
    }
    match = played.value;
    yield match;
  }
  const { clocks, computerClocks } = save;
  return ok(
    clocks?.length === everybody.seats.length ? { ...match, clocks, computerClocks } : match,
  );
}

/** Replays a whole save at once. */
export function resume<T extends GameTypes>(
  game: Game<T>,
  save: Save,
  visit?: (match: Match<T>) => void,
): Resumed<T> {
  const steps = replaying(game, save);
  let step = steps.next();
  for (; !step.done; step = steps.next()) visit?.(step.value);
  return step.value;
}
