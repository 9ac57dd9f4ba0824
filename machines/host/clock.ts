import type { Seat } from '../core/game.ts';
import { turnsOf, type Match } from '../core/match.ts';
import { awaitedOf, isOver, toMove } from '../core/moment.ts';
import { hasForfeited } from '../core/moves.ts';
import { MINUTE_MS, SECOND_MS } from '../core/units.ts';
import { timesAfter } from './time.ts';

// The sums of a game clock. When it runs is the chart's to say.

/** A computer plans for this many more moves. */
export const MOVES_AHEAD = 40;
/** The share of its increment that it spends, and the most of its time that one move may take. */
const INCREMENT_SHARE = 0.6;
const LARGEST_SHARE = 0.2;
/** Asking, answering and storing take about this long on a slow phone. */
const OVERHEAD_MS = 60;
const LEAST_THINKING_MS = 5;

export function incrementOf({ setup }: Match): number {
  return (setup.clock?.increment ?? 0) * SECOND_MS;
}

export function startingTimeOf({ setup }: Match): number {
  return (setup.clock?.minutes ?? 0) * MINUTE_MS;
}

export function isTimed({ setup }: Match): boolean {
  return setup.clock !== undefined;
}

/** Gives a timed match that has no times yet those of its time control. */
export function withStartingTimes(match: Match): Match {
  if (!isTimed(match) || match.clocks) return match;
  return { ...match, clocks: match.setup.players.map(() => startingTimeOf(match)) };
}

/** Whose time runs: the first awaited seat's. A forfeited seat has no more to lose. */
export function runningSeat(match: Match): Seat | null {
  return awaitedOf(match).find((seat) => !hasForfeited(match, seat)) ?? null;
}

export function withTimeSpent(match: Match, elapsedMs: number): Match {
  return match.clocks
    ? { ...match, clocks: timesAfter(match.clocks, runningSeat(match), elapsedMs) }
    : match;
}

/** The match after time has passed with no host running. */
export function aged(match: Match, elapsedMs: number): Match {
  return turnsOf(match) === 0 || isOver(match) ? match : withTimeSpent(match, elapsedMs);
}

/** A turn earns the increment. A takeback returns it, but never costs a player their last second. */
export function withIncrement(before: Match, after: Match): Match {
  const gained = turnsOf(after) - turnsOf(before);
  if (gained === 0 || !after.clocks) return after;
  const earner = gained > 0 ? after.latest?.seat : toMove(after);
  if (earner === undefined || earner === null || hasForfeited(after, earner)) return after;
  const change = gained * incrementOf(after);
  const clocks = after.clocks.map((time, seat) =>
    seat === earner ? Math.max(time + change, Math.min(time, SECOND_MS)) : time,
  );
  return { ...after, clocks };
}

/** How long a computer can afford to think about one move. */
export function budgetOf(match: Match, seat: Seat): number {
  if (hasForfeited(match, seat)) return Infinity;
  const left = match.clocks?.[seat] ?? Infinity;
  const share = left / MOVES_AHEAD + INCREMENT_SHARE * incrementOf(match);
  return Math.max(LEAST_THINKING_MS, Math.min(share, LARGEST_SHARE * left) - OVERHEAD_MS);
}
