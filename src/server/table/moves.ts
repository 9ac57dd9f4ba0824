import type { EventObject } from 'xstate';
import { GameFault } from '../../../machines/core/faults.ts';
import type { Seat } from '../../../machines/core/game.ts';
import { movesOf, type Match } from '../../../machines/core/match.ts';
import { isOver } from '../../../machines/core/moment.ts';
import { isAllowed, type Party } from '../../../machines/core/moves.ts';
import { formatMove } from '../../../machines/core/notation.ts';
import { moveFor } from '../../../machines/core/policy.ts';
import { present } from '../../../machines/core/result.ts';
import { partyOf } from '../../../machines/host/access.ts';
import { attempt, endOf, type Course } from '../../../machines/host/attempt.ts';
import { isTimed, runningSeats } from '../../../machines/host/clock.ts';
import { MAX_LAG_MS } from '../limits.ts';
import { hostRefusal, Refusal } from '../refusals.ts';
import type { Decision, Situation } from './decision.ts';
import { matchAt } from './state.ts';

// From a move to its record.

type Moved = Decision<{ readonly version: number }>;

export function guest(match: Match, seats: readonly Seat[]): Party {
  return partyOf(match, { seats, isTrusted: false, isScreen: false });
}

/** The table itself, which may make any move for these seats. */
export function onBehalfOf(match: Match, seats: readonly Seat[]): Party {
  return partyOf(match, { seats, isTrusted: true, isScreen: false });
}

export function tryMove(match: Match, party: Party, text: string, keepsSteps: boolean): Course {
  try {
    const course = attempt(match, party, text, { keepsTime: isTimed(match), keepsSteps });
    if (course.ok) return course.value;
    throw hostRefusal(course.problem, match.game);
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    throw hostRefusal({ type: 'gameFault', outline: error.outline }, match.game, error);
  }
}

/** `question` is the one that the moves answer. */
export function recordOf(course: Course, question?: number): Moved {
  const match = endOf(course);
  const { version, clocks } = match;
  const moves = movesOf(match, version - course.length);
  const record = { type: 'moved', moves, clocks, isOver: isOver(match), question } as const;
  return { record, course, answer: { version } };
}

export interface Play {
  readonly move: string;
  readonly version: number;
  readonly receivedAt: number;
  /** How long the network held it up. */
  readonly lagMs: number;
}

export function playFor(
  { state, hasScreens }: Situation,
  seats: readonly Seat[],
  play: Play,
): Moved {
  const stored = present(state.match, 'a match');
  if (play.version !== stored.version) throw hostRefusal({ type: 'stale' });
  const running = runningSeats(stored).filter((seat) => seats.includes(seat));
  const isOnClock = running.length > 0;
  const match = matchAt(
    state,
    play.receivedAt - (isOnClock ? Math.min(play.lagMs, MAX_LAG_MS) : 0),
  );
  if (running.some((seat) => match.clocks?.[seat] === 0)) throw hostRefusal({ type: 'tooLate' });
  return recordOf(tryMove(match, guest(match, seats), play.move, hasScreens));
}

export function mayGiveUp(match: Match, seat: Seat): boolean {
  return !isOver(match) && isAllowed(match, { ...moveFor(match.game, 'givingUp'), seat });
}

export function giveUpFor({ state, hasScreens }: Situation, seats: readonly Seat[]): Decision {
  const move = moveFor(state.game, 'givingUp');
  return { ...makeFor(matchAt(state, Date.now()), seats, () => move, hasScreens), answer: {} };
}

/** Makes the table's own move, such as a sit-out, for each seat that can. It is enough that one does. */
export function makeFor(
  start: Match,
  seats: readonly Seat[],
  moveOf: (match: Match, seat: Seat) => EventObject,
  keepsSteps: boolean,
): Moved {
  const course: Match[] = [];
  let refused = hostRefusal({ type: 'notYourTurn' });
  for (const seat of seats) {
    const match = course.at(-1) ?? start;
    const text = formatMove(match, { ...moveOf(match, seat), seat }, seat);
    try {
      course.push(...tryMove(match, onBehalfOf(match, [seat]), text, keepsSteps));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused = error;
    }
  }
  if (course.length === 0) throw refused;
  return recordOf(course);
}
