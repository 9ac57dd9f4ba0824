import type { EventObject } from 'xstate';
import { isSlow } from '../core/clock.ts';
import { turnsOf, type Match } from '../core/match.ts';
import { awaitedOf, toMove } from '../core/moment.ts';
import { hasForfeited, isAllowed } from '../core/moves.ts';
import { moveFor, policyOf } from '../core/policy.ts';
import type { Seat } from '../core/types.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../core/units.ts';
import { timesAfter } from './time.ts';

// The arithmetic of a game clock. The host's chart decides when it runs.

/** A computer plans for this many more moves. */
export const MOVES_AHEAD = 40;
/** The share of its increment that it spends, and the most of its time that one move may take. */
const INCREMENT_SHARE = 0.6;
const LARGEST_SHARE = 0.2;
/** Asking, answering and storing take about this long on a slow phone. */
const OVERHEAD_MS = 60;
const LEAST_THINKING_MS = 5;

export function incrementOf({ setup: { clock } }: Match): number {
  return clock && !isSlow(clock) ? clock.increment * SECOND_MS : 0;
}

export function startingTimeOf({ setup: { clock } }: Match): number {
  return isSlow(clock) ? Math.round(clock.days * DAY_MS) : (clock?.minutes ?? 0) * MINUTE_MS;
}

export function isTimed({ setup }: Match): boolean {
  return setup.clock !== undefined;
}

/** Gives a timed match that has no times yet those of its time control. */
export function withStartingTimes(match: Match): Match {
  if (!isTimed(match) || match.clocks) return match;
  return { ...match, clocks: match.setup.players.map(() => startingTimeOf(match)) };
}

/** The move that ends the wait for a seat whose time is up. Without one for that, it sits out or gives up. */
export function timeOutMove(match: Match, seat: Seat): EventObject {
  const { game } = match;
  const sitOut = moveFor(game, 'slowPlayer');
  const maySitOut = sitOut !== undefined && isAllowed(match, { ...sitOut, seat });
  return moveFor(game, 'timeOut') ?? (maySitOut ? sitOut : moveFor(game, 'givingUp'));
}

/** Whose time runs at one screen, where people take turns. A forfeited seat has no more to lose. */
export function runningSeat(match: Match): Seat | null {
  return awaitedOf(match).find((seat) => !hasForfeited(match, seat)) ?? null;
}

/** Whose time runs across devices. Somebody who is only asked, as for a draw, cannot lose on time. */
export function runningSeats(match: Match): Seat[] {
  if (!match.clocks || turnsOf(match) === 0) return [];
  return awaitedOf(match)
    .filter((seat) => !hasForfeited(match, seat))
    .filter(
      (seat, place) => place === 0 || isAllowed(match, { ...timeOutMove(match, seat), seat }),
    );
}

export function withTimeSpent(match: Match, seats: readonly Seat[], elapsedMs: number): Match {
  return match.clocks ? { ...match, clocks: timesAfter(match.clocks, seats, elapsedMs) } : match;
}

/** In a slow game each move has the whole time. A clock that has ended a player's game stays at 0. */
function withDaysRenewed(before: Match, after: Match, clocks: readonly number[]): Match {
  const gained = turnsOf(after) - turnsOf(before);
  const { seat: mover, type = '' } = after.latest ?? {};
  const satOut = policyOf(after.game, type).madeFor === 'slowPlayer';
  const waiting = awaitedOf(before);
  const isRenewed = (time: number, seat: Seat): boolean => {
    if (time === 0) return seat === mover && satOut;
    return gained < 0 || (seat === mover ? gained > 0 : !waiting.includes(seat));
  };
  const whole = startingTimeOf(after);
  return { ...after, clocks: clocks.map((time, seat) => (isRenewed(time, seat) ? whole : time)) };
}

/** A turn earns the increment. A takeback returns it, but never costs a player their last second. */
export function withIncrement(before: Match, after: Match): Match {
  if (after.clocks && isSlow(after.setup.clock))
    return withDaysRenewed(before, after, after.clocks);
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
