import { GameFault } from '../core/faults.ts';
import { isTakenBack, play, type Match } from '../core/match.ts';
import { toMove } from '../core/moment.ts';
import { wholeTable, type Party } from '../core/moves.ts';
import type { MoveProblem } from '../core/readMove.ts';
import { ok, present, type Result } from '../core/result.ts';
import { covered, coversMover } from './access.ts';
import { withIncrement } from './clock.ts';
import { withComputersTime } from './computerClock.ts';
import type { Access } from './protocol.ts';

/** The matches that one request leads through, each one event after the last. */
export type Course = readonly Match[];

export function endOf(course: Course): Match {
  return present(course.at(-1), 'a match');
}

export interface Circumstances {
  readonly keepsTime: boolean;
  /** Whether a screen will be shown the move. */
  readonly keepsSteps?: boolean;
  /** Those for which the chart's own cover may have to come. */
  readonly links?: readonly Access[];
}

/** A takeback that gives somebody else the move goes one further, to the party's own turn. */
function takebackToRepeat(match: Match, { seats }: Party): string | undefined {
  const isTakeback = isTakenBack(match);
  return isTakeback && !seats.some((seat) => seat === toMove(match))
    ? match.latest?.move
    : undefined;
}

/** Works out a move with all that follows from it. Nothing is made until the host keeps the result. */
export function attempt(
  match: Match,
  party: Party,
  text: string,
  { links = [], keepsTime, keepsSteps }: Circumstances,
): Result<Course, MoveProblem> {
  const make = (before: Match, move: string): Result<Match, MoveProblem> => {
    const played = play(before, party, move, keepsSteps);
    if (!played.ok || !keepsTime) return played;
    return ok(withComputersTime(before, withIncrement(before, played.value)));
  };
  const first = make(match, text);
  if (!first.ok) return first;
  const course = [first.value];

  const repeat = takebackToRepeat(first.value, party);
  const second = repeat === undefined ? undefined : make(first.value, repeat);
  if (second?.ok) course.push(second.value);

  const last = endOf(course);
  const changesHands =
    links.some((link) => coversMover(last, link)) && toMove(last) !== toMove(match);
  const hidden = changesHands ? covered(last) : null;
  return ok(hidden ? [...course, hidden] : course);
}

/** Moves that a server has stored, and the times after the last of them. */
interface StoredMoves {
  readonly moves: readonly string[];
  readonly clocks?: readonly number[];
}

function afterStoredMove(before: Match, move: string, clocks: StoredMoves['clocks']): Match {
  // It may be the last, which every screen is shown.
  const played = play(before, wholeTable(before), move, true);
  if (!played.ok)
    throw new GameFault(before.game, `its rules no longer allow move ${before.version + 1}.`);
  const after = played.value;
  return clocks ? { ...withComputersTime(before, { ...after, clocks }), clocks } : after;
}

/** Each record's times count, since a takeback may return to them. */
export function courseAfter(match: Match, { moves, clocks }: StoredMoves): Course {
  const course: Match[] = [];
  for (const move of moves) course.push(afterStoredMove(course.at(-1) ?? match, move, clocks));
  return course;
}
