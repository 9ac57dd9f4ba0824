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
import { awaitedComputer } from '../../../machines/host/computer.ts';
import { seatsOf } from '../../../machines/room/room.ts';
import { MAX_LAG_MS, TURN_MS } from '../limits.ts';
import type { Decide, Task } from './decision.ts';
import { makeFor, recordOf, tryMove } from './moves.ts';
import { hasSatOut, latestOf, matchAt, type TableState } from './state.ts';

// The moves that a table makes by itself when their time has come.

/** Counts down for those who keep a table waiting. */
export interface TurnTimer {
  readonly seats: readonly Seat[];
  /** The version that their latest move led to. */
  readonly version: number;
  readonly dueAt: number;
}

export interface ComputersMove {
  readonly move: string;
  /** What its clock is charged. */
  readonly spentMs: number;
  readonly dueAt: number;
}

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
export function turnTimerAt(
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
function dutyAt(at: number, { version }: Match, decide: Decide): Task {
  return {
    at,
    decide: (now) => (now.state.match?.version === version ? decide(now) : { answer: {} }),
  };
}

function timeOut(match: Match, seat: Seat, keepsSteps: boolean): ReturnType<Decide> {
  const move = present(moveFor(match.game, 'timeOut'), 'a move for a time-out');
  return makeFor(match, [seat], move, keepsSteps);
}

/** A flag falls late by the most delay that a move can be given back. */
function flag({ movedAt }: TableState, match: Match): Task | undefined {
  if (!match.clocks || movedAt === undefined || turnsOf(match) === 0) return undefined;
  const seat = runningSeat(match);
  if (seat === null || isComputer(match, seat)) return undefined;
  const leftMs = present(match.clocks[seat], 'a clock');
  return dutyAt(movedAt + leftMs + MAX_LAG_MS, match, ({ hasScreens }) =>
    timeOut(aged(match, leftMs), seat, hasScreens),
  );
}

function slowSeatsSitOut(match: Match, { seats, dueAt }: TurnTimer): Task {
  const move = present(moveFor(match.game, 'slowPlayer'), 'a move for a slow player');
  return dutyAt(dueAt, match, ({ state, hasScreens }) =>
    makeFor(matchAt(state, Date.now()), seats, move, hasScreens),
  );
}

function computerMoves(stored: Match, { move, spentMs, dueAt }: ComputersMove): Task {
  const seat = present(awaitedComputer(stored), 'a computer to move');
  return dutyAt(dueAt, stored, ({ state, hasScreens }) => {
    const isOnClock = seat === runningSeat(stored);
    const match = isOnClock ? aged(stored, spentMs) : matchAt(state, Date.now());
    if (isOnClock && match.clocks?.[seat] === 0) return timeOut(match, seat, hasScreens);
    return recordOf(tryMove(match, { seats: [seat] }, move, hasScreens));
  });
}

/** The one that falls due first. */
export function nextDuty(
  state: TableState,
  timer: TurnTimer | undefined,
  answer: ComputersMove | undefined,
): Task | undefined {
  const { match } = state;
  if (!match) return undefined;
  const duties = [
    flag(state, match),
    timer && slowSeatsSitOut(match, timer),
    answer && computerMoves(match, answer),
  ];
  return duties.filter((duty) => duty !== undefined).toSorted((a, b) => a.at - b.at)[0];
}
