import type { Match } from './match.ts';
import { isComputer } from './people.ts';

// A game has takebacks by naming two of its events like this.

/** Presses the clock, and can be taken back. An offer or a claim does neither. */
export const MOVE = 'move';
export const TAKEBACK = 'takeback';

/** After a takeback that gave the move to a computer, which would only make it again. */
export function shouldTakeBackMore(match: Match): boolean {
  return (
    match.moves.at(-1) === TAKEBACK && isComputer(match, match.toMove) && match.check(TAKEBACK).ok
  );
}
