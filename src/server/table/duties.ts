import { isSlow } from '../../../machines/core/clock.ts';
import { GameFault } from '../../../machines/core/faults.ts';
import type { Match } from '../../../machines/core/match.ts';
import { humanSeats } from '../../../machines/core/moves.ts';
import { moveFor } from '../../../machines/core/policy.ts';
import { required } from '../../../machines/core/result.ts';
import { runningSeats, timeOutMove, withTimeSpent } from '../../../machines/host/clock.ts';
import { awaitedComputer, paceOf, questionOf } from '../../../machines/host/computer.ts';
import { COMPUTER_PACE } from '../../table/time.ts';
import { MAX_LAG_MS } from '../limits.ts';
import type { Thinkers } from '../thinkers.ts';
import { carryOutIfDue } from './ballot.ts';
import type { Decide } from './decision.ts';
import { giveUpFor, makeFor, recordOf, tryMove } from './moves.ts';
import type { Situation, Waits } from './situation.ts';
import { flagTimeOf, matchAt, peopleOnClock, type TableState } from './state.ts';
import { NO_WAITS, waitsAt } from './waits.ts';

// What a table does by itself when its time has come.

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
  readonly waits: Waits;
  /** The one that comes first. */
  readonly duty?: Duty;
  readonly computersTurn?: ComputersTurn;
}

export const NO_PLAN: Plan = { waits: NO_WAITS };

/** Another server may move first, and then there is nothing left to do. */
function dutyAt(dueAt: number, match: Match, decide: Decide): Duty {
  return {
    dueAt,
    decide: (now) => (now.state.match === match ? decide(now) : { answer: {} }),
  };
}

/** A flag falls late by the most delay that a move can be given back. */
function timeOutDuty(state: TableState, match: Match): Duty | undefined {
  const time = flagTimeOf(state);
  if (time === undefined) return undefined;
  return dutyAt(time + MAX_LAG_MS, match, ({ hasScreens }) => {
    const fallen = matchAt(state, time);
    const seats = peopleOnClock(match).filter((seat) => fallen.clocks?.[seat] === 0);
    return makeFor(fallen, seats, timeOutMove, hasScreens);
  });
}

function endOfWaitDuty(match: Match, { slow, absent, nextGameAt }: Waits): Duty | undefined {
  if (slow) {
    const move = required(moveFor(match.game, 'slowPlayer'), 'a move for a slow player');
    return dutyAt(slow.dueAt, match, ({ state, hasScreens }) =>
      makeFor(matchAt(state, Date.now()), slow.seats, () => move, hasScreens),
    );
  }
  if (absent?.endsByItself)
    return dutyAt(absent.dueAt, match, (now) => giveUpFor(now, absent.seats));
  return nextGameAt === undefined ? undefined : dutyAt(nextGameAt, match, carryOutIfDue);
}

/** When a slow game has to be opened although nobody attends: for a flag, or for a computer's move. */
export function wakeTimeOf(state: TableState): number | undefined {
  const { match, end } = state;
  if (!match || !isSlow(match.setup.clock) || humanSeats(match).length === 0) return undefined;
  return awaitedComputer(match) === undefined ? flagTimeOf(state) : end.at;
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
    const charged = runningSeats(asked).filter((each) => each === seat);
    const match = withTimeSpent(matchAt(state, Date.now()), charged, spentMs);
    if (charged.length > 0 && match.clocks?.[seat] === 0)
      return makeFor(match, charged, timeOutMove, hasScreens);
    return recordOf(tryMove(match, { seats: [seat] }, move, hasScreens));
  });
}

function planFor(table: Situation, match: Match, isAttended: boolean): Plan {
  const { state, hasScreens: isWatched } = table;
  const waits = waitsAt(table, match);
  const duties = [timeOutDuty(state, match), endOfWaitDuty(match, waits)];
  const [duty] = duties.filter((each) => each !== undefined).toSorted((a, b) => a.dueAt - b.dueAt);
  const isForPerson = humanSeats(match).length > 0;
  const isAsked = (isForPerson || isAttended) && awaitedComputer(match) !== undefined;
  if (!duty && !isAsked && waits === NO_WAITS) return NO_PLAN;
  return { waits, duty, computersTurn: isAsked ? { match, isForPerson, isWatched } : undefined };
}

export function planOf(table: Situation, isAttended: boolean): Plan {
  const { match } = table.state;
  try {
    return match ? planFor(table, match, isAttended) : NO_PLAN;
  } catch (error) {
    // Whoever attends meets the same fault, and is told of it.
    if (error instanceof GameFault) return NO_PLAN;
    throw error;
  }
}
