import { turnsOf, type Match } from '../core/match.ts';
import { isComputer } from '../core/moves.ts';
import type { Seat } from '../core/types.ts';
import { incrementOf, runningSeat, startingTimeOf } from './clock.ts';

// A computer pays only for the moves that stand. A takeback or an offer makes it think again,
// and it would otherwise lose on time for what its opponent did.

function computerToMove(match: Match): Seat | undefined {
  const seat = runningSeat(match);
  return seat !== null && isComputer(match, seat) ? seat : undefined;
}

/** For a match that opens in a computer's turn, and does not say how that turn began. */
export function withTurnBegun(match: Match): Match {
  const seat = computerToMove(match);
  const left = seat === undefined ? undefined : match.clocks?.[seat];
  return left === undefined || match.computerClocks?.length
    ? match
    : { ...match, computerClocks: [left] };
}

/** Where a save has only the latest times, the move that was taken back counts as an average one. */
function estimatedStart(match: Match, left: number): number {
  const standing = Math.floor(turnsOf(match) / match.setup.players.length);
  const granted = startingTimeOf(match) + standing * incrementOf(match);
  return left + Math.round(Math.max(0, granted - left) / (standing + 1));
}

/** Notes the time with which a computer's turn begins, or puts its clock back to that. */
export function withComputersTime(before: Match, after: Match): Match {
  if (!after.clocks) return after;
  const clocks = [...after.clocks];
  const starts = [...(before.computerClocks ?? [])];
  const gained = turnsOf(after) - turnsOf(before);

  const interrupted = gained < 0 ? computerToMove(before) : undefined;
  if (interrupted !== undefined) clocks[interrupted] = starts.pop() ?? clocks[interrupted] ?? 0;

  const next = computerToMove(after);
  if (next !== undefined) {
    const left = clocks[next] ?? 0;
    const start = gained > 0 ? left : (starts.pop() ?? estimatedStart(after, left));
    starts.push(start);
    clocks[next] = start;
  }
  return { ...after, clocks, ...(starts.length > 0 && { computerClocks: starts }) };
}
