import { GameFault } from '../../../machines/core/faults.ts';
import type { Game } from '../../../machines/core/game.ts';
import type { Match } from '../../../machines/core/match.ts';
import { isOver } from '../../../machines/core/moment.ts';
import { hasForfeited, isComputer } from '../../../machines/core/moves.ts';
import { isHostsForfeit, policyOf } from '../../../machines/core/policy.ts';
import { required } from '../../../machines/core/result.ts';
import { resume } from '../../../machines/core/resume.ts';
import { advance, forPlay, started } from '../../../machines/core/run.ts';
import { standingOf } from '../../../machines/core/standing.ts';
import { FORMAT } from '../../../machines/core/save.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { positionsAfter, endOf, type Positions } from '../../../machines/host/attempt.ts';
import { runningSeats, withStartingTimes, withTimeSpent } from '../../../machines/host/clock.ts';
import { withTurnBegun } from '../../../machines/host/computerClock.ts';
import type { RoomEvent } from '../../../machines/room/logic.ts';
import { roomMachine, type RoomSnapshot } from '../../../machines/room/machine.ts';
import { seatedSetup } from '../newTable.ts';
import type { NewTable } from '../records.ts';
import type { End } from '../store/Store.ts';
import { eveningAt, withGameEnded, type Evening } from './evening.ts';

/** The versions that a seat's latest moves led to. */
export interface LatestMoves {
  readonly any: number;
  /** A client counts its move as made once this rises, so moves that the server makes for it are left out. */
  readonly own: number;
  readonly satOut: number;
}

/** What a table's records add up to. It never changes: a record gives a new one. */
export interface TableState {
  readonly id: string;
  readonly game: Game;
  readonly created: NewTable;
  readonly end: End;
  readonly room: RoomSnapshot;
  /** With this game's result, once it has one. */
  readonly evening: Evening;
  /** Once every seat is taken. Its clocks are those of `movedAt`. */
  readonly match?: Match;
  readonly movedAt?: number;
  /** By seat. */
  readonly latest: readonly LatestMoves[];
}

/** A table after a record, and the moves that led there. */
export interface Change {
  readonly state: TableState;
  readonly positions: Positions;
}

export const roomChart = forPlay(roomMachine);

type Unsettled = Omit<TableState, 'evening'>;

function firstMatch({ game, created, room: { context } }: Unsettled): Match {
  const setup = seatedSetup(created, context);
  const start = resume(game, {
    format: FORMAT,
    game: game.id,
    seed: created.seed,
    setup,
    moves: [],
  });
  if (!start.ok) throw new GameFault(game, 'it no longer takes this table’s setup.');
  return withTurnBegun(withStartingTimes(start.value));
}

/** With what follows from who has come, and from the game's end. */
function settled(state: Unsettled): TableState {
  const { id, game, created, room } = state;
  const match = state.match ?? (room.matches('playing') ? firstMatch(state) : undefined);
  const evening = eveningAt(id, created.evening, room.context);
  const hasEnded = match !== undefined && isOver(match);
  return {
    ...state,
    match,
    evening: hasEnded ? withGameEnded(evening, game.id, standingOf(match)) : evening,
  };
}

export function firstState(id: string, game: Game, created: NewTable, at: number): TableState {
  const { creator, places, onlookers } = created;
  return settled({
    id,
    game,
    created,
    end: { length: 1, at },
    room: started(roomChart, { creator, places, onlookers }),
    latest: places.map(() => ({ any: 0, own: 0, satOut: 0 })),
  });
}

function withMoveNoted(latest: TableState['latest'], match: Match): TableState['latest'] {
  const { game, version, clocks } = match;
  const { seat, type } = required(match.latest, 'a move');
  const { madeFor } = policyOf(game, type);
  // Giving up is a move of one's own. Running out of time is not, nor what the computer plays next.
  const isChosen = hasForfeited(match, seat)
    ? isHostsForfeit(game, type)
    : madeFor !== 'timeOut' && madeFor !== 'slowPlayer';
  const isOwn = isChosen && clocks?.[seat] !== 0;
  const { own, satOut } = required(latest[seat], 'a seat');
  return latest.with(seat, {
    any: version,
    own: isOwn ? version : own,
    satOut: madeFor === 'slowPlayer' ? version : satOut,
  });
}

/** `made` spares the server that has judged a record's moves from playing them again. */
export function withRecord(
  state: TableState,
  event: RoomEvent,
  at: number,
  made?: Positions,
): Change {
  const end = { length: state.end.length + 1, at };
  if (event.type !== 'moved')
    return {
      state: settled({ ...state, end, room: advance(state.room, event) }),
      positions: [],
    };

  const positions = made ?? positionsAfter(required(state.match, 'a match'), event);
  const match = endOf(positions);
  const latest = positions.reduce(withMoveNoted, state.latest);
  // The match decides, since older records do not mark a game at the limit of moves as over.
  const moved = { ...event, isOver: isOver(match) };
  const after = { ...state, end, room: advance(state.room, moved), match, movedAt: at, latest };
  return { state: moved.isOver ? settled(after) : after, positions };
}

/** The latest of the versions that these seats' moves of one kind led to, or 0. */
export function latestVersion(
  { latest }: TableState,
  seats: readonly Seat[],
  kind: keyof LatestMoves,
): number {
  return seats.reduce((most, seat) => Math.max(most, latest[seat]?.[kind] ?? 0), 0);
}

export function hasSatOut(state: TableState, seats: readonly Seat[]): boolean {
  const version = latestVersion(state, seats, 'satOut');
  return version > 0 && version === latestVersion(state, seats, 'any');
}

/**
 * The match with its clocks at a time of day, which every server works out alike, also after a sleep.
 * A computer is charged only as it moves, so that no wait for a thread or a server costs it time.
 */
export function matchAt({ match: stored, movedAt }: TableState, time: number): Match {
  const match = required(stored, 'a match');
  if (!match.clocks || movedAt === undefined) return match;
  return withTimeSpent(match, peopleOnClock(match), time - movedAt);
}

export function peopleOnClock(match: Match): Seat[] {
  return runningSeats(match).filter((seat) => !isComputer(match, seat));
}

/** When the first flag falls, unless somebody moves. */
export function flagTimeOf({ match, movedAt }: TableState): number | undefined {
  if (!match?.clocks || movedAt === undefined) return undefined;
  const left = peopleOnClock(match).map((seat) => required(match.clocks?.[seat], 'a clock'));
  return left.length > 0 ? movedAt + Math.min(...left) : undefined;
}
