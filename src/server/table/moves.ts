import type { EventObject } from 'xstate';
import { GameFault } from '../../../machines/core/faults.ts';
import { movesOf, type Match } from '../../../machines/core/match.ts';
import { isOver } from '../../../machines/core/moment.ts';
import { isAllowed, type Permissions } from '../../../machines/core/moves.ts';
import { formatMove } from '../../../machines/core/notation.ts';
import { moveFor } from '../../../machines/core/policy.ts';
import { required } from '../../../machines/core/result.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { permissionsOf } from '../../../machines/host/access.ts';
import { attempt, endOf, type Positions } from '../../../machines/host/attempt.ts';
import { isTimed, runningSeats } from '../../../machines/host/clock.ts';
import { MAX_LAG_MS } from '../limits.ts';
import { hostRefusal, Refusal } from '../refusals.ts';
import type { Decision } from './decision.ts';
import type { Situation } from './situation.ts';
import { matchAt } from './state.ts';

// From a move to its record.

type Moved = Decision<{ readonly version: number }>;

export function asGuest(match: Match, seats: readonly Seat[]): Permissions {
  return permissionsOf(match, { seats, isTrusted: false, isScreen: false });
}

/** The table itself, which may make any move for these seats. */
export function onBehalfOf(match: Match, seats: readonly Seat[]): Permissions {
  return permissionsOf(match, { seats, isTrusted: true, isScreen: false });
}

export function tryMove(
  match: Match,
  permissions: Permissions,
  text: string,
  keepsSteps: boolean,
): Positions {
  try {
    const positions = attempt(match, permissions, text, { keepsTime: isTimed(match), keepsSteps });
    if (positions.ok) return positions.value;
    throw hostRefusal(positions.problem, match.game);
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    throw hostRefusal({ type: 'gameFault', outline: error.outline }, match.game, error);
  }
}

/** `question` is the one that the moves answer. */
export function recordOf(positions: Positions, question?: number): Moved {
  const match = endOf(positions);
  const { version, clocks } = match;
  const moves = movesOf(match, version - positions.length);
  const record = { type: 'moved', moves, clocks, isOver: isOver(match), question } as const;
  return { record, positions, answer: { version } };
}

export interface ReceivedMove {
  readonly move: string;
  readonly version: number;
  readonly receivedAt: number;
  /** How long the network held it up. */
  readonly lagMs: number;
}

export function playFor(
  { state, hasScreens }: Situation,
  seats: readonly Seat[],
  play: ReceivedMove,
): Moved {
  const stored = required(state.match, 'a match');
  if (play.version !== stored.version) throw hostRefusal({ type: 'stale' });
  const running = runningSeats(stored).filter((seat) => seats.includes(seat));
  const isOnClock = running.length > 0;
  const match = matchAt(
    state,
    play.receivedAt - (isOnClock ? Math.min(play.lagMs, MAX_LAG_MS) : 0),
  );
  if (running.some((seat) => match.clocks?.[seat] === 0)) throw hostRefusal({ type: 'tooLate' });
  return recordOf(tryMove(match, asGuest(match, seats), play.move, hasScreens));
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
  const positions: Match[] = [];
  let refused = hostRefusal({ type: 'notYourTurn' });
  for (const seat of seats) {
    const match = positions.at(-1) ?? start;
    const text = formatMove(match, { ...moveOf(match, seat), seat }, seat);
    try {
      positions.push(...tryMove(match, onBehalfOf(match, [seat]), text, keepsSteps));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused = error;
    }
  }
  if (positions.length === 0) throw refused;
  return recordOf(positions);
}
