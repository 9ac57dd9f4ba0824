import { isSlow } from '../../../machines/core/clock.ts';
import type { Match } from '../../../machines/core/match.ts';
import { awaitedOf, isOver } from '../../../machines/core/moment.ts';
import { hasForfeited, humanSeats, isAllowed, legalMoves } from '../../../machines/core/moves.ts';
import { moveFor } from '../../../machines/core/policy.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { SECOND_MS } from '../../../machines/core/units.ts';
import { seatsOf } from '../../../machines/room/room.ts';
import { WAIT_SECONDS } from '../../online/protocol.ts';
import { GRACE_MS } from '../limits.ts';
import { currentOutcome } from './ballot.ts';
import { mayGiveUp } from './moves.ts';
import type { Situation, Timer, Waits } from './situation.ts';
import { hasSatOut, latestVersion, type TableState } from './state.ts';

// How long a table waits for people. It depends on who is connected, so none of it is stored.

export const NO_WAITS: Waits = {};

/** The people whom another device waits for, and for whom the table has a move. */
function slowSeats({ state, present }: Situation, match: Match): Seat[] {
  const { game, room } = state;
  const sitOut = moveFor(game, 'slowPlayer');
  if (!sitOut) return [];
  const awaited = awaitedOf(match);
  const maySitOut = (seat: Seat): boolean => isAllowed(match, { ...sitOut, seat });
  // A player who is sitting out, and has a move to come back with, is not kept waiting.
  const sitsOut = (seat: Seat): boolean =>
    hasSatOut(state, [seat]) && legalMoves(match, { seats: [seat] }).length > 0;
  const isWaiting = (seat: Seat): boolean => {
    const own = seatsOf(room.context, room.context.places[seat]?.key ?? null);
    if (hasForfeited(match, seat) || own.some((each) => awaited.includes(each))) return false;
    return maySitOut(seat) || (mayGiveUp(match, seat) && !sitsOut(seat));
  };
  if (!present.some(isWaiting)) return [];
  return humanSeats(match).filter((seat) => awaited.includes(seat) && maySitOut(seat));
}

function endOfWait({ created: { waitSeconds = WAIT_SECONDS.usual } }: TableState): number {
  return Date.now() + waitSeconds * SECOND_MS;
}

/** The count starts afresh with each decision, and for each new seat. */
function timerFor(state: TableState, seats: readonly Seat[], before?: Timer): Timer | undefined {
  if (seats.length === 0) return undefined;
  const version = latestVersion(state, seats, 'any');
  const goesOn =
    before && version <= before.version && seats.every((seat) => before.seats.includes(seat));
  return { seats, version, dueAt: goesOn ? before.dueAt : endOfWait(state) };
}

/** Whether some have left the game, and would wait for their result for ever. */
function isDeserted({ state, present }: Situation, playing: readonly Seat[]): boolean {
  const { places } = state.room.context;
  const left = [...places.keys()].filter((seat) => places[seat]?.key && !playing.includes(seat));
  if (left.length === 0 || playing.some((seat) => present.includes(seat))) return false;
  // In other games giving up costs a place, so it is done only when somebody is waiting.
  const goesOnWithout = moveFor(state.game, 'slowPlayer') !== undefined;
  return goesOnWithout || left.some((seat) => present.includes(seat));
}

function absence(table: Situation, match: Match): Waits['absent'] {
  const { state, present, connected, waits: before } = table;
  const people = humanSeats(match);
  if (people.every((seat) => present.includes(seat))) return undefined;
  const playing = people.filter((seat) => mayGiveUp(match, seat));
  const endsByItself = isDeserted(table, playing);
  const mayDismiss = state.created.waitSeconds !== undefined && connected.size > 0;
  const holdsUp = (seat: Seat): boolean =>
    mayDismiss && !present.includes(seat) && awaitedOf(match).includes(seat);
  const timer = timerFor(state, endsByItself ? playing : playing.filter(holdsUp), before.absent);
  return timer && { ...timer, endsByItself };
}

function betweenGames(table: Situation): Waits {
  const { waits: before } = table;
  const outcome = currentOutcome(table);
  if (outcome === 'carried') return { nextGameAt: before.nextGameAt ?? Date.now() + GRACE_MS };
  if (outcome !== 'heldUp') return NO_WAITS;
  const { question } = table.state.room.context;
  if (before.silence?.question === question) return before;
  return { silence: { question, dueAt: endOfWait(table.state) } };
}

/** The waits as they are now. One that goes on keeps its end. */
export function waitsAt(table: Situation, match: Match): Waits {
  const { state, waits: before } = table;
  if (isOver(match)) return betweenGames(table);
  if (isSlow(match.setup.clock)) return NO_WAITS;
  const slow = timerFor(state, slowSeats(table, match), before.slow);
  if (slow) return { slow };
  const absent = absence(table, match);
  return absent ? { absent } : NO_WAITS;
}
