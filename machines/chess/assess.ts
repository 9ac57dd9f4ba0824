import { questionFor, type Question } from '../core/advisor.ts';
import { toMove } from '../core/game.ts';
import { startMatch } from '../core/match.ts';
import { game } from './game.ts';
import { SIDES } from './pieces.ts';

export interface Assessment {
  /** What to ask the engine, unless the game is over. */
  readonly question: Question | null;
  /** White's score, if it is. */
  readonly result: number | undefined;
}

/** Who stands better in a position by itself. `fen` must be a possible one. */
export function assess(fen: string): Assessment {
  const match = startMatch(game, '', { players: SIDES.map((name) => ({ name })), fen });
  const mover = toMove(match);
  if (mover === null) return { question: null, result: game.standing(match.snapshot).scores[0] };
  return { question: questionFor(match, mover, 'review', fen), result: undefined };
}
