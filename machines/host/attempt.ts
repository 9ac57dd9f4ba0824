import { GameFault } from '../core/faults.ts';
import { isTakenBack, play, type Match } from '../core/match.ts';
import { toMove } from '../core/moment.ts';
import { wholeTable, type Party } from '../core/moves.ts';
import type { MoveProblem } from '../core/readMove.ts';
import { ok, present, type Result } from '../core/result.ts';
import { covered, coversMover, revealed } from './access.ts';
import { aged, withIncrement, withStartingTimes } from './clock.ts';
import { withComputersTime, withTurnBegun } from './computerClock.ts';
import type { Access } from './protocol.ts';

/** The matches that one request leads through, each one event after the last. */
export type Course = readonly Match[];

export function endOf(course: Course): Match {
  return present(course.at(-1), 'a match');
}

export interface Circumstances {
  readonly links: readonly Access[];
  readonly keepsTime: boolean;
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
  { links, keepsTime }: Circumstances,
): Result<Course, MoveProblem> {
  const keepsSteps = links.some(({ isScreen }) => isScreen);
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
    toMove(last) !== toMove(match) && links.some((link) => coversMover(last, link));
  const hidden = changesHands ? covered(last) : null;
  return ok(hidden ? [...course, hidden] : course);
}

/** Moves that another host of this match has made and stored. */
export interface News {
  readonly moves: readonly string[];
  /** The times after the last of them, and how long ago that was. */
  readonly clocks?: readonly number[];
  readonly ageMs: number;
}

function afterStoredMove(before: Match, move: string, clocks: News['clocks']): Match {
  const played = play(before, wholeTable(before), move);
  if (!played.ok)
    throw new GameFault(before.game, `its rules no longer allow move ${before.version + 1}.`);
  const after = played.value;
  return clocks ? { ...withComputersTime(before, { ...after, clocks }), clocks } : after;
}

export function courseAfter(match: Match, { moves, clocks, ageMs }: News): Course {
  const course: Match[] = [];
  for (const move of moves) {
    course.push(afterStoredMove(course.at(-1) ?? revealed(match) ?? match, move, clocks));
  }
  return [...course.slice(0, -1), aged(endOf(course), ageMs)];
}

/** Replays a match from its start. Each record's times count, since a takeback may return to them. */
export function matchAfter(start: Match, records: readonly Omit<News, 'ageMs'>[]): Match {
  let match = withTurnBegun(withStartingTimes(start));
  for (const { moves, clocks } of records) {
    for (const move of moves) match = afterStoredMove(match, move, clocks);
  }
  return match;
}
