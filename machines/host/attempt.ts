import { GameFault } from '../core/faults.ts';
import { isTakenBack, play, type Match } from '../core/match.ts';
import { toMove } from '../core/moment.ts';
import { wholeTable, type Permissions } from '../core/moves.ts';
import type { MoveProblem } from '../core/readMove.ts';
import { ok, required, type Result } from '../core/result.ts';
import { covered, coversMover } from './access.ts';
import { withIncrement } from './clock.ts';
import { withComputersTime } from './computerClock.ts';
import type { Access } from './protocol.ts';

/** The matches that one request leads through, each one event after the last. */
export type Positions = readonly Match[];

export function endOf(positions: Positions): Match {
  return required(positions.at(-1), 'a match');
}

export interface AttemptOptions {
  readonly keepsTime: boolean;
  /** Whether a screen will be shown the move. */
  readonly keepsSteps?: boolean;
  /** Those for which the chart's own cover may have to come. */
  readonly links?: readonly Access[];
}

/** A takeback that gives somebody else the move goes one further, to the asker's own turn. */
function takebackToRepeat(match: Match, { seats }: Permissions): string | undefined {
  const isTakeback = isTakenBack(match);
  return isTakeback && !seats.some((seat) => seat === toMove(match))
    ? match.latest?.move
    : undefined;
}

/** Works out a move with all that follows from it. Nothing is made until the host keeps the result. */
export function attempt(
  match: Match,
  permissions: Permissions,
  text: string,
  { links = [], keepsTime, keepsSteps }: AttemptOptions,
): Result<Positions, MoveProblem> {
  const make = (before: Match, move: string): Result<Match, MoveProblem> => {
    const played = play(before, permissions, move, keepsSteps);
    if (!played.ok || !keepsTime) return played;
    return ok(withComputersTime(before, withIncrement(before, played.value)));
  };
  const first = make(match, text);
  if (!first.ok) return first;
  const positions = [first.value];

  const repeat = takebackToRepeat(first.value, permissions);
  const second = repeat === undefined ? undefined : make(first.value, repeat);
  if (second?.ok) positions.push(second.value);

  const last = endOf(positions);
  const changesHands =
    links.some((link) => coversMover(last, link)) && toMove(last) !== toMove(match);
  const hidden = changesHands ? covered(last) : null;
  return ok(hidden ? [...positions, hidden] : positions);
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
export function positionsAfter(match: Match, { moves, clocks }: StoredMoves): Positions {
  const positions: Match[] = [];
  for (const move of moves)
    positions.push(afterStoredMove(positions.at(-1) ?? match, move, clocks));
  return positions;
}
