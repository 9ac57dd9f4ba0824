import { questionFor, type Ask, type Question } from '../core/advisor.ts';
import type { GameFault } from '../core/faults.ts';
import type { Seat } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import { awaitedOf } from '../core/moment.ts';
import { isComputer, playersOf } from '../core/moves.ts';
import { seedRandom } from '../core/random.ts';
import { present, type Result } from '../core/result.ts';
import type { Course } from './attempt.ts';
import { budgetOf, isTimed, runningSeat, withTimeSpent } from './clock.ts';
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
  /** The most network delay that a move is given back. A flag falls this much later. */
  readonly graceMs?: number;
  /** Where nobody is there to ask for it, a computer that has failed is tried again. */
  readonly retriesByItself?: boolean;
  /** With it, a move that meets a fault of the game is refused. Without, the host stops. */
  readonly onFault?: (fault: GameFault) => void;
}

export interface Attempt {
  /** Null for the host's own moves: a computer's, and a time-out. */
  readonly link: Access | null;
  readonly outcome: Result<Course, RequestProblem>;
  /** Whether another host has stored it already. */
  readonly isStored?: boolean;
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

/** The match with the times as they are now, or were a moment ago. */
export function matchNow({ match, since, time }: Context, agoMs = 0): Match {
  return since === null ? match : withTimeSpent(match, time.now() - agoMs - since);
}

export function moversTime(context: Context, agoMs = 0): number {
  return matchNow(context, agoMs).clocks?.[runningSeat(context.match) ?? -1] ?? Infinity;
}

/** The first computer player that the match waits for. */
export function awaitedComputer({ match }: Context): Seat | undefined {
  return awaitedOf(match).find((seat) => isComputer(match, seat));
}

/** How long the awaited computer may take, at least and at most. */
export function paceOf(context: Context): Pace {
  const { leastMs = 0, mostMs = Infinity } = context.pace ?? {};
  const seat = awaitedComputer(context) ?? 0;
  const budget = keepsTime(context) ? budgetOf(matchNow(context), seat) : Infinity;
  const isWatched = context.links.some(({ isScreen }) => isScreen);
  return { leastMs: isWatched ? Math.min(leastMs, budget) : 0, mostMs: Math.min(mostMs, budget) };
}

export function computersQuestion(context: Context): Question {
  const { match } = context;
  const seat = present(awaitedComputer(context), 'a computer to move');
  const level = present(playersOf(match)[seat]?.bot, 'a level');
  // A game with computers repeats exactly, yet a quarter of a hash tells them nothing of the deal.
  const [stream] = seedRandom(`${match.seed} advisor ${seat} ${match.version}`);
  const question = questionFor(match, seat, level, String(stream));
  const { mostMs } = paceOf(context);
  return mostMs === Infinity ? question : { ...question, limitMs: mostMs };
}
