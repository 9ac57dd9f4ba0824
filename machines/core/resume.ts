import type { EventObject } from 'xstate';
import type { Game, GameTypes } from './game.ts';
import { excerpt } from './limits.ts';
import { Match, type MoveProblem } from './match.ts';
import { fail, ok, type Result } from './result.ts';
import type { Save } from './save.ts';
import { readFields, type BadField } from './schema.ts';

export interface BadMove<Refusal = EventObject> {
  readonly type: 'badMove';
  /** Counted from 1. */
  readonly number: number;
  readonly move: string;
  readonly cause: MoveProblem<Refusal>;
}

export type ResumeProblem<Refusal = EventObject> = BadField | BadMove<Refusal>;

/** Replays a save through the chart. `visit` sees the match after the deal and after each move. */
export function resume<T extends GameTypes>(
  game: Game<T>,
  save: Save,
  visit?: (match: Match<T>) => void,
): Result<Match<T>, ResumeProblem<T['refusal']>> {
  const setup = readFields(game.setupSchema, save.setup, 'setup');
  if (!setup.ok) return setup;

  const match = new Match(game);
  match.start(save.seed, setup.value);
  if (save.clocks?.length === setup.value.players.length) match.clocks = save.clocks;
  visit?.(match);
  for (const [index, move] of save.moves.entries()) {
    match.reveal();
    const played = match.play(move);
    if (!played.ok) {
      const cause = played.problem;
      return fail({ type: 'badMove', number: index + 1, move: excerpt(move), cause });
    }
    visit?.(match);
  }
  // Whoever opens a save may not be the one who left it, even in mid-turn.
  match.gesture({ type: 'cover' });
  return ok(match);
}
