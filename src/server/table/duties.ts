import { GameFault } from '../../../machines/core/faults.ts';
import type { Seat } from '../../../machines/core/game.ts';
import { turnsOf, type Match } from '../../../machines/core/match.ts';
import { awaitedOf, isOver } from '../../../machines/core/moment.ts';
import {
  hasForfeited,
  humanSeats,
  isAllowed,
  isComputer,
  legalMoves,
} from '../../../machines/core/moves.ts';
import { moveFor } from '../../../machines/core/policy.ts';
import { present } from '../../../machines/core/result.ts';
import { aged, runningSeat } from '../../../machines/host/clock.ts';
import { awaitedComputer, paceOf, questionOf } from '../../../machines/host/computer.ts';
import { seatsOf } from '../../../machines/room/room.ts';
import { COMPUTER_PACE } from '../../table/time.ts';
import { MAX_LAG_MS, TURN_MS } from '../limits.ts';
import type { Thinkers } from '../thinkers.ts';
import type { Decide } from './decision.ts';
import { makeFor, recordOf, tryMove } from './moves.ts';
import { hasSatOut, latestOf, matchAt, type TableState } from './state.ts';
import type { Surroundings } from './status.ts';

// The moves that a table makes by itself when their time has come.

/** Counts down for those who keep a table waiting. */
export interface TurnTimer {
  readonly seats: readonly Seat[];
  /** The version that their latest move led to. */
  readonly version: number;
  readonly dueAt: number;
}

export interface Duty {
  readonly dueAt: number;
  readonly decide: Decide;
}

/** The position in which a computer is to move. */
export interface ComputersTurn {
  readonly match: Match;
  readonly isForPerson: boolean;
  readonly isWatched: boolean;
}

export interface Plan {
  readonly timer?: TurnTimer;
  /** The flag or the sit-out that comes first. */
  readonly duty?: Duty;
  readonly computersTurn?: ComputersTurn;
}

export const NO_PLAN: Plan = {};

/** The people whom another device waits for, and for whom the table has a move. */
function slowSeats(state: TableState, connected: readonly Seat[]): Seat[] {
  const { game, match, room } = state;
  const sitOut = moveFor(game, 'slowPlayer');
  if (!match || !sitOut || isOver(match)) return [];
  const awaited = awaitedOf(match);
  const maySitOut = (seat: Seat): boolean => isAllowed(match, { ...sitOut, seat });
  const hasLeft = (seat: Seat): boolean =>
    !isAllowed(match, { ...moveFor(game, 'givingUp'), seat });
  // Whoever the table has moved for, and has a move with which to come back, waits for nobody.
  const sitsOut = (seat: Seat): boolean =>
    hasSatOut(state, [seat]) && legalMoves(match, { seats: [seat] }).length > 0;
  const isWaiting = (seat: Seat): boolean => {
    const own = seatsOf(room.context, room.context.places[seat]?.key ?? null);
    if (hasForfeited(match, seat) || own.some((each) => awaited.includes(each))) return false;
    return maySitOut(seat) || !(hasLeft(seat) || sitsOut(seat));
  };
  if (!connected.some(isWaiting)) return [];
  return humanSeats(match).filter((seat) => awaited.includes(seat) && maySitOut(seat));
}

/** The count starts afresh with each decision, and for each new seat. */
function turnTimerAt(
  state: TableState,
  connected: readonly Seat[],
  before: TurnTimer | undefined,
): TurnTimer | undefined {
  const seats = slowSeats(state, connected);
  if (seats.length === 0) return undefined;
  const version = latestOf(state, seats, 'any');
  const goesOn =
    before && version <= before.version && seats.every((seat) => before.seats.includes(seat));
  return { seats, version, dueAt: goesOn ? before.dueAt : Date.now() + TURN_MS };
}

/** Another server may move first, and then there is nothing left to do. */
function dutyAt(dueAt: number, match: Match, decide: Decide): Duty {
  return {
    dueAt,
    decide: (now) => (now.state.match === match ? decide(now) : { answer: {} }),
  };
}

function timeOut(match: Match, seat: Seat, keepsSteps: boolean): ReturnType<Decide> {
  const move = present(moveFor(match.game, 'timeOut'), 'a move for a time-out');
  return makeFor(match, [seat], move, keepsSteps);
}

/** A flag falls late by the most delay that a move can be given back. */
function flag({ movedAt }: TableState, match: Match): Duty | undefined {
  if (!match.clocks || movedAt === undefined || turnsOf(match) === 0) return undefined;
  const seat = runningSeat(match);
  if (seat === null || isComputer(match, seat)) return undefined;
  const leftMs = present(match.clocks[seat], 'a clock');
  return dutyAt(movedAt + leftMs + MAX_LAG_MS, match, ({ hasScreens }) =>
    timeOut(aged(match, leftMs), seat, hasScreens),
  );
}

function slowSeatsSitOut(match: Match, { seats, dueAt }: TurnTimer): Duty {
  const move = present(moveFor(match.game, 'slowPlayer'), 'a move for a slow player');
  return dutyAt(dueAt, match, ({ state, hasScreens }) =>
    makeFor(matchAt(state, Date.now()), seats, move, hasScreens),
  );
}

/** Its clock is charged for the thinking alone, and for no more than it was given. */
export async function computersMove(
  { match: asked, isForPerson, isWatched }: ComputersTurn,
  thinkers: Thinkers,
  signal: AbortSignal,
): Promise<Duty> {
  const { leastMs, mostMs } = paceOf(asked, COMPUTER_PACE, isWatched);
  const dueAt = Date.now() + leastMs;
  const question = questionOf(asked, mostMs);
  const { move, thoughtMs } = await thinkers.think(
    { game: asked.game.id, question, isForPerson },
    signal,
  );
  const spentMs = Math.min(Math.max(thoughtMs, leastMs), mostMs);
  const { seat } = question;
  return dutyAt(dueAt, asked, ({ state, hasScreens }) => {
    const isOnClock = seat === runningSeat(asked);
    const match = isOnClock ? aged(asked, spentMs) : matchAt(state, Date.now());
    if (isOnClock && match.clocks?.[seat] === 0) return timeOut(match, seat, hasScreens);
    return recordOf(tryMove(match, { seats: [seat] }, move, hasScreens));
  });
}

function planFor(table: Surroundings, match: Match, isAttended: boolean): Plan {
  const { state, hasScreens: isWatched } = table;
  const timer = turnTimerAt(state, table.present, table.timer);
  const duties = [flag(state, match), timer && slowSeatsSitOut(match, timer)];
  const [duty] = duties.filter((each) => each !== undefined).toSorted((a, b) => a.dueAt - b.dueAt);
  const isForPerson = humanSeats(match).length > 0;
  const isAsked = (isForPerson || isAttended) && awaitedComputer(match) !== undefined;
  if (!duty && !isAsked) return NO_PLAN;
  return { timer, duty, computersTurn: isAsked ? { match, isForPerson, isWatched } : undefined };
}

export function planOf(table: Surroundings, isAttended: boolean): Plan {
  const { match } = table.state;
  try {
    return match ? planFor(table, match, isAttended) : NO_PLAN;
  } catch (error) {
    // Whoever attends meets the same fault, and is told of it.
    if (error instanceof GameFault) return NO_PLAN;
    throw error;
  }
}
