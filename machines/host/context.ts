import type { Ask } from '../core/advisor.ts';
import type { Match } from '../core/match.ts';
import type { Result } from '../core/result.ts';
import type { Seat } from '../core/types.ts';
import type { Positions } from './attempt.ts';
import { isTimed, runningSeat, withTimeSpent } from './clock.ts';
import { paceOf } from './computer.ts';
import type { Access, RequestProblem } from './protocol.ts';
import type { Pace, TimeSource } from './time.ts';

export interface HostInput {
  readonly match: Match;
  readonly time: TimeSource;
  readonly ask: Ask;
  /** No link hears of a move until this has resolved. If it rejects, the move is not made. */
  readonly store?: (match: Match) => Promise<void>;
  /** Without one, or with no screen to watch, computers move as soon as they know how. */
  readonly pace?: Pace;
  /** How a timed game that is under way opens. With `off`, no time is kept at all. */
  readonly clock: 'running' | 'paused' | 'off';
}

export interface Attempt {
  /** Null for the host's own moves: a computer's, and a time-out. */
  readonly link: Access | null;
  readonly outcome: Result<Positions, RequestProblem>;
  /** Whether the clock was paused while it was being stored. */
  readonly precedesPause?: boolean;
}

export interface Context<Event = unknown> extends HostInput {
  readonly links: readonly Access[];
  /** The move that is being judged or stored. */
  readonly attempt: Attempt | null;
  /** What came in meanwhile. */
  readonly deferred: readonly Event[];
  /** When the running clock had the times that the match holds. */
  readonly since: number | null;
  /** When the computer's move is due, and then the move. */
  readonly dueAt: number;
  readonly answer: string;
  readonly failure: string;
}

export function keepsTime({ clock, match }: Context): boolean {
  return clock !== 'off' && isTimed(match);
}

export function seatsOnClock({ match }: Pick<Context, 'match'>): Seat[] {
  const seat = runningSeat(match);
  return seat === null ? [] : [seat];
}

/** The match with the times as they are now. */
export function matchNow({ match, since, time }: Context): Match {
  return since === null ? match : withTimeSpent(match, seatsOnClock({ match }), time.now() - since);
}

export function moversTime(context: Context): number {
  return matchNow(context).clocks?.[runningSeat(context.match) ?? -1] ?? Infinity;
}

export function computersPace(context: Context): Pace {
  const { match, links, pace = { leastMs: 0, mostMs: Infinity } } = context;
  const timed = keepsTime(context) ? matchNow(context) : { ...match, clocks: undefined };
  return paceOf(
    timed,
    pace,
    links.some(({ isScreen }) => isScreen),
  );
}
